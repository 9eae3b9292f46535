-- Store a projection's output together with its new position, or neither.
--
-- KEYS  the position, the leases, the names of the live generation and of the one being rebuilt
-- ARGV  the generation's key prefix, its name, the old position, the new one, the partition and
--       the projector that must hold its lease ("" for a rebuild), and the writes as JSON
-- Returns 1 if stored, and 0 if the position, the generation or the lease has moved.

local position, leases, live, building = unpack(KEYS)
local prefix, generation, old, new, partition, owner, writes = unpack(ARGV)

if owner ~= '' and redis.call('HGET', leases, partition) ~= owner then return 0 end
if (redis.call('GET', position) or '0') ~= old then return 0 end
if generation ~= (redis.call('GET', live) or 'first')
    and generation ~= redis.call('GET', building) then
  return 0
end

write('SET', position, new)
for _, row in ipairs(cjson.decode(writes)) do
  write(row[1], prefix .. row[2], unpack(row, 3))
end
return 1
