# 絵の1こまは、横1マス、縦2マス。壁や家具は、ひとつ上のマスまで伸びる。

tilesets:
  inn:
    image: art/inn.png
    cell: [32, 64]
    tiles:
      "・": {}                      # 何も置かない
      "＃": {pass: solid}

      # 床と地面
      "板": {index: 0}
      "〔": {index: 1}              # 畳の左半分と、右半分
      "〕": {index: 2}
      "石": {index: 3}
      "毯": {index: 4}
      "草": {index: 5}
      "道": {index: 6}
      "縁": {index: 7}
      "飛": {index: 8}
      "池": {index: [9, 10, 11], pass: solid}

      # 壁と出入り口
      "［": {index: 13, pass: solid}
      "］": {index: 14, pass: solid}
      "＿": {index: 15, pass: solid}
      "壁": {index: 16, pass: solid}
      "柱": {index: 17, pass: solid}
      "染": {index: 18, pass: solid}
      "窓": {index: [19, 20, 21], frames: 8, pass: solid, light: moon}
      "障": {index: 22, pass: solid}
      "襖": {index: 23, pass: solid}
      "戸": {index: 24, pass: solid}
      "口": {index: 25, pass: solid}
      "出": {index: 26, pass: solid, light: glow}
      "玄": {index: 27, pass: solid, light: moon}
      "外": {index: 28, pass: solid}
      "格": {index: 29, pass: solid, light: lit_window}
      "門": {index: 30, pass: solid, light: lit_window}
      "瓦": {index: 31, pass: solid}
      "蔵": {index: 32, pass: solid}
      "扉": {index: 33, pass: solid}

      # 庭
      "岩": {index: 12, pass: solid}
      "竹": {index: 35, pass: solid}
      "紫": {index: 36, pass: solid}
      "青": {index: 37, pass: solid}
      "籠": {index: 68, pass: solid, light: candle}
      "停": {index: 69, pass: solid}
      "灯": {index: 70, pass: solid, light: lamp}

      # 家具
      "箪": {index: 38, pass: solid}
      "棚": {index: 39, pass: solid}
      "台": {index: 43, pass: solid}
      "帳": {index: 44, pass: solid}
      "電": {index: 45, pass: solid}
      "花": {index: 46, pass: solid}
      "流": {index: 50, pass: solid}
      "釜": {index: 51, pass: solid}
      "樽": {index: 52, pass: solid}
      "箱": {index: 53, pass: solid}
      "＜": {index: 54, pass: solid}
      "＞": {index: 55, pass: solid}
      "机": {index: 56, pass: solid}
      "鏡": {index: 58, pass: solid}
      "形": {index: 59, pass: solid}
      "傘": {index: 65, pass: solid}
      "燭": {pass: solid, template: candle}

      # かざり
      "軸": {index: 47}
      "暦": {index: 48}
      "額": {index: 49}
      "座": {index: 57}
      "布": {index: 60}
      "絵": {index: 62}
      "跡": {index: 63}
      "水": {index: 64}
