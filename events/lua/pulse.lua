-- Note that the API is up. A long gap since the last note is kept as an outage.
--
-- KEYS  the time of the last note, the list of outages (newest first, as "START END")
-- ARGV  the time, the longest gap that is no outage, how many outages to keep

local pulse, outages = unpack(KEYS)
local now, gap, keep = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])

local last = redis.call('GET', pulse)
if last and now <= tonumber(last) then return end
redis.call('SET', pulse, ARGV[1])
if last and now - last > gap then
  redis.call('LPUSH', outages, last .. ' ' .. ARGV[1])
  redis.call('LTRIM', outages, 0, keep - 1)
end
