-- Keep a projector's fair share of the partitions: give up any surplus, and take free ones.
-- A partition is free when its holder has not been heard from in time.
--
-- KEYS  the leases (partition to holder), the holders (scored by when they lapse)
-- ARGV  the projector's name, the number of partitions, milliseconds until it lapses
-- Returns the partitions that it holds.

local leases, holders = unpack(KEYS)
local me, partitions, life = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

local alive, count = {[me] = true}, 1
for _, holder in ipairs(redis.call('ZRANGEBYSCORE', holders, now + 1, '+inf')) do
  if holder ~= me then alive[holder], count = true, count + 1 end
end
write('ZREMRANGEBYSCORE', holders, '-inf', now)
write('ZADD', holders, now + life, me)
local share = math.ceil(partitions / count)

local mine, free = {}, {}
for partition = 0, partitions - 1 do
  local holder = redis.call('HGET', leases, partition)
  if holder == me and #mine < share then
    mine[#mine + 1] = partition
  elseif holder == me then
    write('HDEL', leases, partition)
  elseif not alive[holder] then
    free[#free + 1] = partition
  end
end
for i = 1, math.min(#free, share - #mine) do
  write('HSET', leases, free[i], me)
  mine[#mine + 1] = free[i]
end
return mine
