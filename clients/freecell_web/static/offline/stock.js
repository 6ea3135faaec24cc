// Written by scripts/offline_stock.py.

/** Winnable deals for each game, in base 36. @type {Record<string, string>} */
// biome-ignore format: a line for each game
export const STOCK = {
  "freecell": "daio lf5u edc2 bzlw 7czp z9j jdon bb49 84r4 gx3m cal1 b9jr 8suw 7g61 9evu an8b j0oa kfjm db8z 706z 57ss 17i6 fw3k aaf4 5zr7 g11g 59ac bfba gk7i a6ku i9jk an9v 8qc5 fopi aes7 kl3w 26zk uzk cvhc 2s4l lbvq fzz9 e7sa imln 8ak0 8ovq 13sm icu1 74l7 h08s",
  "bakers": "79xc 3yf6 kx6r 1vgj exz6 1mh2 1mv7 7154 gbyk jfnx hiq8 ikyc 5ac5 dces 7gk6 9yxq kl27 6dgg awf5 cjaa hr1f h2jo 8fj8 co8a 1dil 4bea 8qic 9qnq g913 2r7h c3ly 5pze jnbj 1v7z klox f93m 4oyb yd dgwn ebtn dskc dy01 bo4m htgo 133g ceb1 kd0v jmr5 2ygl drsl",
  "eight-off": "8mpu 26bq 6e4o 31jf 7hfx j15d 7jtf hj4k 3afq 8tr0 7xjw cg4f bee7 l2g4 3deu eqb1 jdf1 7p2m kjov 24a5 9bqq gv1z 2t2x a5s1 hjur k151 68y2 hhl6 6yxa f5n8 bfbo 1o48 l3t fobf ermm 9ala 7c2r f2p2 9unb 1sdk de5o 2ni 45pr 644y 8z6 f33r l1ff dji4 89od 11j3",
  "seahaven": "aa2o kk5d d0xt 905f 1wqs ehl1 himb afie 8zk4 knwr 268c cuto 3bip 1f2r dwno e6fp i1eh 4i6z ewil 9v31 4m8z rl3 bep4 djqm gq3z 84a9 5ho6 9i6b gf65 5cjz apxw 1j6c keoo jtnc 590c 8cm5 7s2q e1gk 2o9x 190n 2414 ctwn 3xii 4g6j fg8e 27oy ek1j m48 45ml bx1a",
  "penguin": "hdu dcw5 iy2x dabu 7wqz ixsd 2rri fnym e9e6 do9d 32tz 1kbd i523 eysd evts hi8x jyxy 4qp6 186j jgry kb3k 9mlt 3gs4 chiu 7tiv 5zjz aq0x i4zl 5cqr betk hlje 7fws ehn1 cyq8 7nf5 3v85 2ggn 5fix kv32 ijxa evz4 997l 7l5w 8ycm amw7 ynd k5wu 20he gv02 f37h",
  "freecell-3": "21vk 460y 5k7a 75vq 7jpn 105o ep6z 45n2 553i 4dfy e3rm axw4 5l79 9w6 4lnb 4qs8 8m1l f6ag j3ff e3vk 78o1 1129 8ap4 e21 cpij 7fl8 ie99 2n1v ipx5 i4os 5dp 5z5o kg1q iatl 7y2y 54ct h61c guok 1hi0 6lp5 baoq amp3 5ka0 6uel bf8w jncl fym0 7ri1 7b7f h2ik",
  "freecell-2": "t1c fo5d fabl 6zno 3hja g1vq abnu 4cjv 283u 8sr3 4knk uja euqf 9eag ddav 2lju 1q53 fyjk h1y8 7i8w ka01 22aq 34mf bt4d kskx 6h4h fzqr 54qe 53nj hsua dmx2 k81z k9jc kmz0 fuqc l1p2 ffiz g4t8 bx9 l42l cr17 202p esq2 j627 21yn 5wq7 bd6c ercl gm45 3dz0",
  "freecell-1": "gdj8 9mdk h6vg fekz 6sr8 bb4m a1i0 272 ksyq hw2t 14j 8iwk 6ncj a14m 4f94 hmpl acvu 2awq 15tk 37wf 7fwm ibt2 b7ii 6eh7 6gr1 4b1 9fx emkv 8itt 4v9t cb83 h102 gogi j785 c15n 4pr idi8 fcv5 5plu yxw amzq 7kkn k7om eqy0 4xv2 2whg 9com bwmw b3wb 5f26",
  "freecell-0": "kdqc j0qt 2y9w dfyl hh1u 1aj6 gwwl tg8 jcbi 7541 7dlw 4k gl2g fdwp kqeh 2wmj fuzw 7xnw cofh 81bo g33s 9cn2 ata hq2n 32o2 2b0k 3gej gngu d0i8 ld8z 802g hf16 18bf ibj0 4yxm 3qvy 1mqw 2k4q 34ve i3je 6n3f 7oj4 bl2p bdde 8cxe 9mk6 in7c gzy3 1i4c l8u5",
};
