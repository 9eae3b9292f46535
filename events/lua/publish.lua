-- Give a partition's staged streams their real names. A stream that is there already is kept,
-- but for the one that a service makes for itself when it starts.
--
-- KEYS  the set of the real names, the counts of markers
-- ARGV  what a staged name has in front of the real one, and the real name that is replaced

local names, counts, prefix, replaced = KEYS[1], KEYS[2], ARGV[1], ARGV[2]

for _, name in ipairs(redis.call('SMEMBERS', names)) do
  if redis.call('EXISTS', prefix .. name) == 0 then error('the staged ' .. name .. ' is gone') end
  if name == replaced then write('UNLINK', name) end
  if name == replaced or redis.call('EXISTS', name) == 0 then
    if redis.call('TYPE', prefix .. name).ok == 'string' then
      write('HINCRBY', counts, redis.call('GET', prefix .. name):sub(1, 8), 1)
    end
    write('RENAMENX', prefix .. name, name)
  else
    write('UNLINK', prefix .. name)
  end
end
write('UNLINK', names)
