-- Take a stream off its feed, or move it to the end of the feed if it has grown since it was read.
--
-- KEYS  the stream, its feed
-- ARGV  the stream's name, the id of its last entry as read ("" to drop it anyway),
--       when it was read

local stream, feed = unpack(KEYS)
local name, id, read_at = unpack(ARGV)

local last = id ~= '' and last_entry(stream)
if last and last[1] ~= id then
  write('ZADD', feed, read_at, name)
else
  write('ZREM', feed, name)
end
