-- Create a game unless it exists. For a secret deal, spend the player's attempt in the same step.
local game, archive, open_games, jobs, log, attempt = KEYS[1], KEYS[2], KEYS[3], KEYS[4], KEYS[5], KEYS[6]
local id, record, ranked = ARGV[1], ARGV[2], ARGV[3]
local is_practice, most_open = ARGV[4] == '1', tonumber(ARGV[5])
local job, due_ms, is_over, actions = ARGV[6], ARGV[7], ARGV[8] == '1', ARGV[9]
local spent_as, attempt_lifetime_ms = ARGV[10], ARGV[11]

if redis.call('EXISTS', game, archive) > 0 then
  return 'exists'
end
if attempt and spent_as == id and redis.call('EXISTS', attempt) == 1 then
  return 'attempted'
end
if is_practice and not is_over and redis.call('HLEN', open_games) >= most_open then
  return 'full'
end

redis.call('HSET', game, 'record', record, 'ranked', ranked, 'tip', '0')
redis.call('HSET', open_games, id, record)
redis.call('ZADD', jobs, due_ms, job) -- its expiry, or its settlement if it is over
if is_over then
  redis.call('SET', log, actions)
  redis.call('HSET', game, 'over', 1)
end
if attempt then
  redis.call('SET', attempt, spent_as, 'NX', 'PX', attempt_lifetime_ms)
end
return 'created'
