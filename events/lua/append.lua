-- Append one entry, with all that must follow from it, or change nothing.
--
-- KEYS  the stream, its feed, the due set of the wanted lane, the due set of the other lane,
--       the agenda's owners, the times at which its places were set
-- ARGV  the stream's name, the entry's version, the hash of the entry before ("" for none),
--       the time, the entry's own time, when work is due ("" for never), whose work it is,
--       the stream's own channel, then the entry's fields, hash first
-- Returns 1 if the entry is in the stream, also from an earlier try, and 0 if another got there.

local stream, feed, due, other_due, owners, set_at = unpack(KEYS)
local name, version, previous, now, entry_at, due_at, owner, channel = unpack(ARGV, 1, 8)
local id, hash, body, opens = version .. '-0', ARGV[10], ARGV[12], ARGV[14] ~= nil

-- Compare hashes, not versions: after a failover, a writer may hold an entry that Redis lost.
local last = redis.call('XREVRANGE', stream, '+', '-', 'COUNT', 1)[1]
if (last and last[2][2] or '') ~= previous then
  local rival = redis.call('XRANGE', stream, id, id)[1]
  return (rival and rival[2][2] == hash) and 1 or 0
end

-- An erasure. XTRIM would only mark the old entries as deleted, and leave their bytes in
-- snapshots. `serve` also looks for this DEL in Redis's file: see erased_names.py.
if opens and last then write('DEL', stream) end
write('XADD', stream, id, unpack(ARGV, 9))

if not redis.call('ZSCORE', feed, name) then
  write('ZADD', feed, now, name)
  announce('sobremesa:fed', name)
end

write('ZREM', other_due, name)
if due_at == '' then
  write('ZREM', due, name)
  write('ZREM', set_at, name)
  write('HDEL', owners, name)
else
  write('ZADD', due, due_at, name)
  write('ZADD', set_at, entry_at, name)
  if redis.call('HGET', owners, name) ~= owner then write('HSET', owners, name, owner) end
  if due_at - now < 2000 then announce('sobremesa:due', name) end
end

announce_in_shard(channel, hash .. body)
announce_in_shard(stream:sub(1, -#name - 1) .. name:match('^[^:]*'), name) -- keys.kind_channel
announce('sobremesa:appended', name .. ' ' .. version)
return 1
