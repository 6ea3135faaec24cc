-- Add to a player's head-to-head record, once for each source.
local head_to_head, tallied = KEYS[1], KEYS[2]
local lifetime_ms = ARGV[1]

if redis.call('SET', tallied, 1, 'NX', 'PX', lifetime_ms) then
  for at = 2, #ARGV, 2 do
    redis.call('HINCRBY', head_to_head, ARGV[at], ARGV[at + 1])
  end
end
