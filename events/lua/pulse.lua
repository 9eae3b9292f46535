-- Note that the API is up. A long gap since the last note is kept as an outage.
-- If the last note is far ahead, a clock has been set back, and the gap that it made is forgotten.
--
-- KEYS  the time of the last note, the list of outages (newest first, as "START END")
-- ARGV  the time, the longest gap that is no outage, how many outages to keep,
--       how far ahead another machine's clock may be

local pulse, outages = unpack(KEYS)
local now, gap, keep = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
local latest = now + ARGV[4]

local last = tonumber(redis.call('GET', pulse))
if last and last > latest then
  for _, outage in ipairs(redis.call('LRANGE', outages, 0, -1)) do
    local ended = tonumber(string.match(outage, '%d*$'))
    if not ended or ended > latest then write('LREM', outages, 0, outage) end
  end
elseif last and now <= last then
  return
elseif last and now - last > gap then
  write('LPUSH', outages, string.format('%.0f %s', last, ARGV[1]))
  write('LTRIM', outages, 0, keep - 1)
end
write('SET', pulse, ARGV[1])
