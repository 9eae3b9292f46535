#!lua flags=allow-oom
-- Move some of a list's members into its blocks, unless another writer has changed those.
--
-- KEYS  the list, its blocks
-- ARGV  how many blocks go and how many come, then those that go, those that come, and the members
-- Returns 1, or 0 if the blocks are no longer as they were read.

local list, blocks = unpack(KEYS)
local last_old = 2 + ARGV[1]
local last_new = last_old + ARGV[2]

if last_old == 2 and redis.call('EXISTS', blocks) == 1 then return 0 end
for place = 3, last_old do
  if not redis.call('ZSCORE', blocks, ARGV[place]) then return 0 end
end

for place = 3, last_old do write('ZREM', blocks, ARGV[place]) end
for place = last_old + 1, last_new do write('ZADD', blocks, 0, ARGV[place]) end
for place = last_new + 1, #ARGV do write('ZREM', list, ARGV[place]) end
return 1
