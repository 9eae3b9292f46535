#!lua flags=allow-oom
-- Make rows of the read model smaller. What they say stays the same.
--
-- KEYS  any key of the read model
-- ARGV  how many documents there are; for each its collection, its id, what it was read as, and its
--       compressed form; then for each member of a list: the list, its public twin, the member

local members = 2 + 4 * ARGV[1]

for place = 2, members - 1, 4 do
  local collection, id, read, compressed = unpack(ARGV, place, place + 3)
  if redis.call('HGET', collection, id) == read then write('HSET', collection, id, compressed) end
end

for place = members, #ARGV, 3 do
  local list, twin, member = unpack(ARGV, place, place + 2)
  if redis.call('ZSCORE', twin, member) then write('ZREM', list, member) end
end
return 1
