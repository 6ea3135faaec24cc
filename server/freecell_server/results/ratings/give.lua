-- Apply one race to a rating, once. It is applied as a difference, since another race of the same
-- player may have finished after this change was worked out.
local rating, rated_races = KEYS[1], KEYS[2]
local race, finished_ms, mu_before, mu_after, sigma_before, sigma_after = unpack(ARGV)

if redis.call('ZSCORE', rated_races, race) then
  return 0
end
-- The history must end with the present rating, in whatever order races arrive.
local latest_ms = redis.call('ZRANGE', rated_races, -1, -1, 'WITHSCORES')[2] or 0
redis.call('ZADD', rated_races, math.max(finished_ms, latest_ms + 1), race)
local now = redis.call('HMGET', rating, 'mu', 'sigma')
local mu = (now[1] or mu_before) + mu_after - mu_before
local sigma = (now[2] or sigma_before) * sigma_after / sigma_before
redis.call('HSET', rating, 'mu', mu, 'sigma', sigma, race, mu)
redis.call('HINCRBY', rating, 'races', 1)
return 1
