// Written by scripts/offline_stock.py.

/** Winnable deals by game and grade, in base 36. */
// biome-ignore format: a line for each game
export const STOCK: Record<string, string[]> = {
  "freecell": ["95mq epc3 e19h i1c5 29sd klu5 4tsi b579 777i eplr", "1exs hept bsth ffqf cq20 6uoc letq b4z9 35ff b1qz", "l1gh d6au 928b 3waz g9ta akvj cw57 89o8 gebe 2l0b", "m2o 9qpz kf25 gonf 1k6l hl7f 8lzt 3cfu 372z gr7h", "am74 g75x 496v 3qvf joh8 gg6m nin ju5y b26w 7ng"],
  "bakers": ["41sw bs8z l1gn 2llk aig9 ghv0 8n4j h7kj hhee 2708", "dlj4 kijk drj7 cbes 7opx dtg0 hzi2 63tj 2dne bbr", "901u 97gm bb99 cjqm dwmn bhxr ged1 2ni7 k7h9 c0fz", "6rgh c79d 2ll 4qmj bkln 7aus 6fjy 5gv2 bnnc dwgu", "6fz8 3e85 ox2 478n l4jx 9p2r j3ej dm70 dxvi i6v3"],
  "eight-off": ["c0w1 cfoi qiq c9eu 7rxl 1c6j 5y24 ardg e66v 3yan", "esn4 a8v4 5qqt 1w7a l7sa 8nt8 7i1i 9lmf douu 5cd7", "80w1 c944 b6x3 hzkb 8lnw 7gge dw9a 4lv6 6ewq j6u6", "5nwh hz9d 4zqb gz35 6w5d cdop 5hu7 9a2f l1bt kkyk", "dt36 63mu aevb 1w4n 5m20 d0dj d8r0 1gb0 8b96 e4nu"],
  "seahaven": ["6rp if8m 7w0 k1px cul3 dfx4 jl98 by1p kmgu ar3z", "a48z a5et 4op5 h10v i3vz fems ctkn hkt6 hzrx 25gf", "lcw 9693 4ir0 4rl9 hskz cm6v 32yh kuhn 1gkc j5jv", "l85n hdu7 5eya 79mb jrhw f2ra ekc6 glg8 83pz f6t9", "doqr 3lur ib8l fv7q 20a5 udt ah8y 414n 1jkp 23dm"],
  "penguin": ["1cw 2r9g jjih 9c4v 22i9 hvec o51 hm7u k6gr 7j8c", "ezk1 g57r jvzc l0uf e14b 8r0f kek3 dsgm hj94 guv3", "egth 2t7f k65r 9mmr i72s 1aqe eif 7s2g blh5 ldqz", "l4m8 3b8b ijut mh6 b6y2 5q2y 1m4r ur3 31o7 b0gr", "6lcu ji7b 9ofc o8v 6ier kp5l 4oq fkhp 3em6 d9lr"],
  "freecell-3": ["8a8x br50 ajom kvca h9n1 9c0g fy8j 6r85 9q1o eify", "28td 5j50 e75r a1e3 g9g2 fec5 9eev i8op 6qwq 2py7", "h1gg 58w5 37gm 8gzq h4ui 3dwv 4v5f e6fs kr0a aose", "c5z8 a05g gy5 cm9h kupp cfnb 3ck8 47x8 2y1p j1vi", "5qxs cuqr 49l2 8yh6 f7zj c7g2 at02 h35k buos fyvz"],
  "freecell-2": ["6fur dnqe j6lm iege jvhu i0cz 18tw inx2 k92v f3q5", "8wwx fsqq fgsm 9shz goqz e65r j0c1 kgc5 i3h2 xj1", "5nj5 6ngl 4b4a rjk 7zgz 5tbq aok7 jvmg 1r23 eygs", "e9q9 1elf cebp 6gk1 1kj7 jdec ktys 3tfd g8ij 327x", "94ks crm4 2eby kprk kxqs a49g 8a1i hzee esos ewxr"],
  "freecell-1": ["4g3k bixz i2h4 3g87 6q22 ajo1 a7bn 57zs 95q3 9rq6", "eodg cmeg hafe 9v1o dc0c cei7 dm9f e5f8 ems6 95ng", "ay1v 2exv 5neu cm5k ki6p ctdg 1y9l 2yov d4fx 4kf", "b7a8 1f7m 836r 7z8k 54o8 eype fjbn 5ec4 5ra2 563g", "45cz cczq jgjr ixd6 1kiz ap8s jncb e9ma gu0 35kp"],
  "freecell-0": ["crvm gzcy 8kbp be07 1l0s dmsy fxeh 1jck g33s dod5", "1uh3 dd49 3zjd 3mzw 60v ikcy jv77 buxn l0nw hrcv", "7541 4k b8g9 2k4q for0 h4ry 6pf3 hhg4 9ym3 6wlb", "asv5 3b4z 1xo j1os 8hm6 hj71 75x0 cwqi 2kho 6qzj", "jvk2 57ms ffxg a8ug kemj 2tkc ftji 94ak kibh fh8f"],
};
