-- What an author does in Neovim, to the game that neovim.py makes. It is a coroutine, so that
-- Neovim takes keys and the server's answers while a step waits.

local function expect(what, wanted, look)
  local deadline = vim.loop.now() + 20000
  while not vim.deep_equal(look(), wanted) do
    if vim.loop.now() > deadline then
      error(("%s: wanted %s, but saw %s"):format(what, vim.inspect(wanted), vim.inspect(look())), 2)
    end
    coroutine.yield()
  end
end

local function type_keys(keys)
  vim.g.typed = false
  vim.api.nvim_input(keys .. "<Cmd>let g:typed = v:true<CR>")
  expect("typing " .. keys, true, function() return vim.g.typed end)
end

local function place(buffer, line, byte)
  local text = vim.api.nvim_buf_get_lines(buffer, line - 1, line, true)[1]
  local file = vim.fn.fnamemodify(vim.api.nvim_buf_get_name(buffer), ":t")
  return ("%s:%d:%s"):format(file, line, vim.fn.strcharpart(text:sub(byte + 1), 0, 3))
end

local function marked_errors()
  return vim.tbl_map(function(found)
    return vim.api.nvim_buf_get_text(0, found.lnum, found.col, found.end_lnum, found.end_col, {})[1]
  end, vim.diagnostic.get(0, {severity = vim.diagnostic.severity.ERROR}))
end

local function offered(words)
  local menu = vim.tbl_map(function(item) return item.word end, vim.fn.complete_info().items)
  return vim.tbl_filter(function(word) return vim.tbl_contains(menu, word) end, words)
end

local function floating_text()
  for _, window in ipairs(vim.api.nvim_list_wins()) do
    if vim.api.nvim_win_get_config(window).relative ~= "" then
      return table.concat(vim.fn.getbufline(vim.api.nvim_win_get_buf(window), 1, "$"), "\n")
    end
  end
  return ""
end

local function listed_places()
  local places = vim.tbl_map(function(item)
    vim.fn.bufload(item.bufnr)
    return place(item.bufnr, item.lnum, item.col - 1)
  end, vim.fn.getqflist())
  table.sort(places)
  return places
end

local function steps()
  local shop = vim.api.nvim_get_current_buf()
  local function go_to_the_variable()
    vim.cmd("cclose | buffer " .. shop)
    type_keys("5G0f{l")
  end

  expect("the file's line ends", "dos", function() return vim.bo.fileformat end)
  expect("a server", 1, function() return vim.tbl_count(vim.lsp.buf_get_clients(0)) end)

  type_keys("5Go<Esc>0C      - say: 𠮷${所持品}")
  expect("the mistake", {"所持品"}, marked_errors)
  type_keys("<BS><BS>金}")
  expect("the mended mistake", {}, marked_errors)

  type_keys("<Esc>0C      - if: player.<C-x><C-o>")
  expect("completion", {"tile_x", "facing"}, function()
    return offered({"tile_x", "facing", "score"})
  end)
  type_keys("<C-e><Esc>6Gdd")

  go_to_the_variable()
  vim.lsp.buf.hover()
  expect("hover", "財布の中身", function() return floating_text():match("財布の中身") end)

  vim.lsp.buf.definition()
  expect("the definition", "財布.yaml:2:所持金", function()
    return place(0, unpack(vim.api.nvim_win_get_cursor(0)))
  end)

  go_to_the_variable()
  vim.lsp.buf.references()
  expect("references", {
    "店.yaml:11:所持金", "店.yaml:4:所持金", "店.yaml:5:所持金", "財布.yaml:2:所持金",
  }, listed_places)

  go_to_the_variable()
  vim.lsp.buf.rename("お金")
  expect("the rename", "      - set: お金 += 10", function() return vim.fn.getline(4) end)
  vim.cmd("wall")
end

local author = coroutine.create(steps)

local function go_on()
  local ok, failure = coroutine.resume(author)
  if not ok then
    io.stderr:write("\n", failure, "\n")
    vim.cmd("cquit")
  elseif coroutine.status(author) == "dead" then
    io.stdout:write("Every step passed.\n")
    vim.cmd("qall")
  else
    vim.defer_fn(go_on, 10)
  end
end

vim.schedule(go_on)
