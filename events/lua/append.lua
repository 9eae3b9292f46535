-- Append one entry, with all that must follow from it, or change nothing.
--
-- KEYS  the stream, its feed, the due set of the wanted lane, the due set of the other lane
-- ARGV  the stream's name, the entry's version, the hash of the entry before ("" for none),
--       the time, when work is due ("" for never), then the entry's fields, hash first
-- Returns 1 if the entry is in the stream, also from an earlier try, and 0 if another got there.

local stream, feed, due, other_due = unpack(KEYS)
local name, version, previous, now, due_at = unpack(ARGV, 1, 5)
local id, hash, opens = version .. '-0', ARGV[7], ARGV[11] ~= nil

-- The hash, not the version: after a failover, a writer may hold an entry that Redis lost.
local last = redis.call('XREVRANGE', stream, '+', '-', 'COUNT', 1)[1]
if (last and last[2][2] or '') ~= previous then
  local rival = redis.call('XRANGE', stream, id, id)[1]
  return (rival and rival[2][2] == hash) and 1 or 0
end

redis.call('XADD', stream, id, unpack(ARGV, 6))
if opens and last then
  -- XTRIM would only mark the old entries as deleted, and leave their bytes in snapshots.
  redis.call('DEL', stream)
  redis.call('XADD', stream, id, unpack(ARGV, 6))
end

if redis.call('ZADD', feed, 'NX', now, name) == 1 then
  redis.call('PUBLISH', 'sobremesa:fed', name)
end

redis.call('ZREM', other_due, name)
if due_at == '' then
  redis.call('ZREM', due, name)
else
  redis.call('ZADD', due, due_at, name)
  if due_at - now < 2000 then redis.call('PUBLISH', 'sobremesa:due', name) end
end

redis.call('PUBLISH', 'sobremesa:appended', name .. ' ' .. version)
return 1
