-- The rows of those given players who are in a ranking.
local rows = {}
for index = 2, #ARGV do
  rows[#rows + 1] = find(ARGV[index])
end
return rows
