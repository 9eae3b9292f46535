-- A rebuild's batch. A stream that a projector has written since the rebuild began is skipped,
-- since what the rebuild read of it may be older.
--
-- KEYS  the name of the generation being rebuilt, the name of the live one
-- ARGV  the generation's key prefix, its name, seconds until an idle rebuild is given up,
--       "switch" to make it live or "", and JSON: [[stream, writes]]
-- Returns 0, and writes nothing, if this rebuild was given up or another has begun.

local building, live = unpack(KEYS)
local prefix, generation, seconds, switch, batch = unpack(ARGV)

if redis.call('GET', live) == generation then return 1 end
if redis.call('GET', building) ~= generation then return 0 end

for _, change in ipairs(cjson.decode(batch)) do
  if redis.call('SISMEMBER', prefix .. 'fresh', change[1]) == 0 then
    for _, row in ipairs(change[2]) do
      write(row[1], prefix .. row[2], unpack(row, 3))
    end
  end
end

if switch == '' then
  write('EXPIRE', building, seconds)
else
  write('SET', live, generation)
  write('UNLINK', building, prefix .. 'fresh')
end
return 1
