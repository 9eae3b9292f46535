-- Give a partition's staged streams their real names. A stream that is there already is kept.
--
-- KEYS  the set of the real names
-- ARGV  what a staged name has in front of the real one

local names, prefix = KEYS[1], ARGV[1]

for _, name in ipairs(redis.call('SMEMBERS', names)) do
  if redis.call('EXISTS', prefix .. name) == 0 then error('the staged ' .. name .. ' is gone') end
  if redis.call('EXISTS', name) == 0 then
    write('RENAMENX', prefix .. name, name)
  else
    write('UNLINK', prefix .. name)
  end
end
write('UNLINK', names)
