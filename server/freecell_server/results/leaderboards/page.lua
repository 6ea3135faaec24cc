-- The size of a ranking, a page's offset, its members and scores, and the viewer's own row.
local viewer, around_viewer = ARGV[2], ARGV[3] == '1'
local offset, limit = tonumber(ARGV[4]), tonumber(ARGV[5])

local own = find(viewer)
if own and around_viewer then
  offset = math.max(own[1] - math.floor(limit / 2), 0)
end
local rows = {}
if limit > 0 then
  rows = redis.call('ZRANGE', ranking, offset, offset + limit - 1, 'WITHSCORES')
end
return {redis.call('ZCARD', ranking), offset, rows, own}
