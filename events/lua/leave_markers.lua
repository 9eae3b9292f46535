#!lua flags=allow-oom
-- Replace streams with their markers. One that has grown since it was read is kept, and so is one
-- that a projector or a worker has yet to look at. It frees memory, so it runs in a full Redis too.
--
-- KEYS  the counts of markers, the finished streams, the feed, the quick and the slow due set,
--       then the streams
-- ARGV  for each stream: its name, the start of its last entry's hash, its marker
-- Returns the names of those that were replaced.

local counts, finished, feed, quick, slow = unpack(KEYS, 1, 5)

local function is_listed(name)
  return redis.call('ZSCORE', feed, name) or redis.call('ZSCORE', quick, name)
    or redis.call('ZSCORE', slow, name)
end

local replaced = {}
for place = 1, #KEYS - 5 do
  local stream, name, hash, marker = KEYS[5 + place], unpack(ARGV, 3 * place - 2, 3 * place)
  local last = last_entry(stream)
  if last and last[2][2]:sub(1, #hash) == hash and not is_listed(name) then
    write('SET', stream, marker)
    write('ZREM', finished, name)
    write('HINCRBY', counts, marker:sub(1, 8), 1)
    replaced[#replaced + 1] = name
  end
end
return replaced
