-- Set when a stream is next due, unless it has moved on or been nudged since it was read.
--
-- KEYS  the stream, the due set of the wanted lane, the due set of the other lane,
--       the agenda's owners, the times at which its places were set
-- ARGV  the stream's name, the id of its last entry as read ("" for none), when it was read,
--       the time, when work is due ("" for never), whose work it is

local stream, due, other_due, owners, set_at = unpack(KEYS)
local name, id, read_at, now, due_at, owner = unpack(ARGV)

local last = last_entry(stream)
if (last and last[1] or '') ~= id then return end

local set = tonumber(redis.call('ZSCORE', due, name))
if set and set > tonumber(read_at) and set <= tonumber(now) then return end

write('ZREM', other_due, name)
if due_at == '' then
  write('ZREM', due, name)
  write('ZREM', set_at, name)
  write('HDEL', owners, name)
  return
end
write('HSET', owners, name, owner)
if set ~= tonumber(due_at) then
  write('ZADD', due, due_at, name)
  write('ZADD', set_at, now, name)
  if due_at - now < 2000 then announce('sobremesa:due', name) end
end
