-- Give a partition's staged streams their real names. A stream that is there already is kept.
--
-- KEYS  the set of the real names
-- ARGV  what a staged name has in front of the real one

local names, prefix = KEYS[1], ARGV[1]

for _, name in ipairs(redis.call('SMEMBERS', names)) do
  if redis.call('RENAMENX', prefix .. name, name) == 0 then redis.call('UNLINK', prefix .. name) end
end
redis.call('UNLINK', names)
