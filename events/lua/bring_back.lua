-- Put an archived stream back in its marker's place.
--
-- KEYS  the stream, the counts of markers, the finished streams
-- ARGV  the stream's name, its marker as read, the time of its last entry,
--       then for each entry: how many field names and values it has, its id, and those
-- Returns 1, or 0 if that marker is no longer there.

local stream, counts, finished = unpack(KEYS)
local name, marker, last_at = unpack(ARGV, 1, 3)

if redis.call('TYPE', stream).ok == 'stream' or redis.call('GET', stream) ~= marker then
  return 0
end

write('DEL', stream)
local place = 4
while ARGV[place] do
  local last = place + 1 + ARGV[place]
  write('XADD', stream, unpack(ARGV, place + 1, last))
  place = last + 1
end
write('ZADD', finished, last_at, name)
write('HINCRBY', counts, marker:sub(1, 8), -1)
return 1
