-- Begin a projector's own rebuild, unless the live generation is current or a rebuild is under way.
-- One that another projector began is under way only while its pulse lasts.
--
-- KEYS  the names of the live generation and of the one being rebuilt, the pulse,
--       the new generation's version
-- ARGV  the generations' key prefix, how the names of projectors' generations start, the new one's
--       name, its version, seconds until an idle rebuild is given up, milliseconds of the pulse
-- Returns 1 if it has begun.

local live, building, pulse, new_version = unpack(KEYS)
local generations, mark, generation, version, seconds, pulse_ms = unpack(ARGV)

local found = redis.call('GET', generations .. (redis.call('GET', live) or 'first') .. ':version')
if (tonumber(found) or 1) >= tonumber(version) then return 0 end

local other = redis.call('GET', building)
if other and (other:sub(1, #mark) ~= mark or redis.call('EXISTS', pulse) == 1) then return 0 end

write('SET', building, generation, 'EX', seconds)
write('SET', pulse, 1, 'PX', pulse_ms)
write('SET', new_version, version)
return 1
