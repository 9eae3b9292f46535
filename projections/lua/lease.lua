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

redis.call('ZREMRANGEBYSCORE', holders, '-inf', now)
redis.call('ZADD', holders, now + life, me)
local share = math.ceil(partitions / redis.call('ZCARD', holders))

local mine, free = {}, {}
for partition = 0, partitions - 1 do
  local holder = redis.call('HGET', leases, partition)
  if holder == me and #mine < share then
    mine[#mine + 1] = partition
  elseif holder == me then
    redis.call('HDEL', leases, partition)
  elseif not holder or not redis.call('ZSCORE', holders, holder) then
    free[#free + 1] = partition
  end
end
for i = 1, math.min(#free, share - #mine) do
  redis.call('HSET', leases, free[i], me)
  mine[#mine + 1] = free[i]
end
return mine
