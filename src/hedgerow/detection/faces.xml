<?xml version="1.0"?>
<opencv_storage>
<cascade type_id="opencv-cascade-classifier">
<stageType>BOOST</stageType>
<featureType>HAAR</featureType>
<height>24</height>
<width>24</width>
<stageParams><maxWeakCount>400</maxWeakCount></stageParams>
<featureParams><maxCatCount>0</maxCatCount></featureParams>
<stageNum>22</stageNum>
<stages>
<_><maxWeakCount>8</maxWeakCount><stageThreshold>-1.8090403</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 0.032203674</internalNodes><leafValues>-0.81778526 0.49177256</leafValues></_>
<_><internalNodes>0 -1 1 0.031929016</internalNodes><leafValues>-0.62789285 0.5570544</leafValues></_>
<_><internalNodes>0 -1 2 0.010917664</internalNodes><leafValues>-0.5615569 0.37959665</leafValues></_>
<_><internalNodes>0 -1 3 -0.029548645</internalNodes><leafValues>0.36808783 -0.42102906</leafValues></_>
<_><internalNodes>0 -1 4 -0.05367279</internalNodes><leafValues>0.60754275 -0.27155358</leafValues></_>
<_><internalNodes>0 -1 5 0.045707703</internalNodes><leafValues>-0.20680438 0.5378717</leafValues></_>
<_><internalNodes>0 -1 6 0.002357483</internalNodes><leafValues>-0.32168773 0.2838842</leafValues></_>
<_><internalNodes>0 -1 7 -0.04511261</internalNodes><leafValues>-0.77756655 0.08936649</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>20</maxWeakCount><stageThreshold>-1.8616931</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 8 0.069740295</internalNodes><leafValues>-0.4382511 0.53483117</leafValues></_>
<_><internalNodes>0 -1 9 0.025611877</internalNodes><leafValues>-0.67498803 0.3712495</leafValues></_>
<_><internalNodes>0 -1 10 -0.06287384</internalNodes><leafValues>0.6032358 -0.2744661</leafValues></_>
<_><internalNodes>0 -1 11 0.010597229</internalNodes><leafValues>-0.44064203 0.37359858</leafValues></_>
<_><internalNodes>0 -1 12 0.043785095</internalNodes><leafValues>-0.24752083 0.5308786</leafValues></_>
<_><internalNodes>0 -1 13 -0.019386292</internalNodes><leafValues>0.3927386 -0.3682788</leafValues></_>
<_><internalNodes>0 -1 14 -0.009223938</internalNodes><leafValues>0.4068965 -0.24979404</leafValues></_>
<_><internalNodes>0 -1 15 -0.004142761</internalNodes><leafValues>-0.6476339 0.15374163</leafValues></_>
<_><internalNodes>0 -1 16 0.028862</internalNodes><leafValues>0.14578462 -0.50356466</leafValues></_>
<_><internalNodes>0 -1 17 0.0056991577</internalNodes><leafValues>-0.2744444 0.26122528</leafValues></_>
<_><internalNodes>0 -1 18 0.00089263916</internalNodes><leafValues>-0.387235 0.16444227</leafValues></_>
<_><internalNodes>0 -1 19 0.0021743774</internalNodes><leafValues>0.10232154 -0.6258464</leafValues></_>
<_><internalNodes>0 -1 20 0.001121521</internalNodes><leafValues>-0.35666224 0.16028541</leafValues></_>
<_><internalNodes>0 -1 21 0.003730774</internalNodes><leafValues>0.087812126 -0.6683524</leafValues></_>
<_><internalNodes>0 -1 22 -0.0039596558</internalNodes><leafValues>-0.69607234 0.071470045</leafValues></_>
<_><internalNodes>0 -1 23 -0.002632141</internalNodes><leafValues>-0.59081846 0.075277545</leafValues></_>
<_><internalNodes>0 -1 24 -0.0022659302</internalNodes><leafValues>0.30579948 -0.21618818</leafValues></_>
<_><internalNodes>0 -1 25 0.63796234</internalNodes><leafValues>-0.08057755 0.7567313</leafValues></_>
<_><internalNodes>0 -1 26 -0.008857727</internalNodes><leafValues>0.29019055 -0.17864309</leafValues></_>
<_><internalNodes>0 -1 27 -0.0065231323</internalNodes><leafValues>-0.70548725 0.06953425</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>23</maxWeakCount><stageThreshold>-1.9475627</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 28 -0.019477844</internalNodes><leafValues>0.51012635 -0.4218968</leafValues></_>
<_><internalNodes>0 -1 29 0.031150818</internalNodes><leafValues>-0.348115 0.4747808</leafValues></_>
<_><internalNodes>0 -1 30 0.0027694702</internalNodes><leafValues>-0.5312426 0.34467176</leafValues></_>
<_><internalNodes>0 -1 31 0.014854431</internalNodes><leafValues>-0.55811864 0.23355567</leafValues></_>
<_><internalNodes>0 -1 32 0.048362732</internalNodes><leafValues>-0.2394282 0.46590593</leafValues></_>
<_><internalNodes>0 -1 33 -0.0048294067</internalNodes><leafValues>0.24198703 -0.48165742</leafValues></_>
<_><internalNodes>0 -1 34 0.0010757446</internalNodes><leafValues>-0.47555026 0.19163153</leafValues></_>
<_><internalNodes>0 -1 35 0.07051849</internalNodes><leafValues>-0.13552976 0.5041991</leafValues></_>
<_><internalNodes>0 -1 36 -0.0022659302</internalNodes><leafValues>0.2589259 -0.26033795</leafValues></_>
<_><internalNodes>0 -1 37 0.003501892</internalNodes><leafValues>0.09003832 -0.6832313</leafValues></_>
<_><internalNodes>0 -1 38 -0.020759583</internalNodes><leafValues>-0.57775956 0.09685272</leafValues></_>
<_><internalNodes>0 -1 39 0.035591125</internalNodes><leafValues>-0.1808158 0.3781762</leafValues></_>
<_><internalNodes>0 -1 40 -0.274498</internalNodes><leafValues>0.6050677 -0.10964952</leafValues></_>
<_><internalNodes>0 -1 41 0.0032730103</internalNodes><leafValues>-0.23266108 0.25672266</leafValues></_>
<_><internalNodes>0 -1 42 0.0035934448</internalNodes><leafValues>0.078453235 -0.62201375</leafValues></_>
<_><internalNodes>0 -1 43 -0.0038223267</internalNodes><leafValues>-0.7565627 0.06409143</leafValues></_>
<_><internalNodes>0 -1 44 0.002494812</internalNodes><leafValues>0.08052839 -0.61866105</leafValues></_>
<_><internalNodes>0 -1 45 -0.0749588</internalNodes><leafValues>-0.7188885 0.0729168</leafValues></_>
<_><internalNodes>0 -1 46 -0.020256042</internalNodes><leafValues>-0.50900114 0.10027078</leafValues></_>
<_><internalNodes>0 -1 47 0.0065689087</internalNodes><leafValues>-0.27410862 0.18813907</leafValues></_>
<_><internalNodes>0 -1 48 -0.026161194</internalNodes><leafValues>0.38869205 -0.12797505</leafValues></_>
<_><internalNodes>0 -1 49 -0.03842926</internalNodes><leafValues>0.5786312 -0.07322043</leafValues></_>
<_><internalNodes>0 -1 50 -0.015403748</internalNodes><leafValues>0.4492882 -0.11123414</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>35</maxWeakCount><stageThreshold>-1.8149645</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 51 0.06035614</internalNodes><leafValues>-0.52849597 0.3235092</leafValues></_>
<_><internalNodes>0 -1 52 0.01650238</internalNodes><leafValues>-0.574717 0.23262298</leafValues></_>
<_><internalNodes>0 -1 53 -0.05092621</internalNodes><leafValues>0.47100013 -0.2525961</leafValues></_>
<_><internalNodes>0 -1 54 0.0062026978</internalNodes><leafValues>-0.530585 0.25829625</leafValues></_>
<_><internalNodes>0 -1 55 0.0782547</internalNodes><leafValues>-0.18678269 0.5583546</leafValues></_>
<_><internalNodes>0 -1 56 0.01714325</internalNodes><leafValues>-0.2626284 0.3892099</leafValues></_>
<_><internalNodes>0 -1 57 0.003227234</internalNodes><leafValues>-0.3805011 0.21737312</leafValues></_>
<_><internalNodes>0 -1 58 0.0041885376</internalNodes><leafValues>0.14638397 -0.5659233</leafValues></_>
<_><internalNodes>0 -1 59 -0.005012512</internalNodes><leafValues>0.2431591 -0.32611763</leafValues></_>
<_><internalNodes>0 -1 60 -0.0034561157</internalNodes><leafValues>-0.6197198 0.12243058</leafValues></_>
<_><internalNodes>0 -1 61 -0.005882263</internalNodes><leafValues>-0.50756687 0.09920085</leafValues></_>
<_><internalNodes>0 -1 62 0.003501892</internalNodes><leafValues>0.06327759 -0.785971</leafValues></_>
<_><internalNodes>0 -1 63 -0.0031356812</internalNodes><leafValues>-0.6861647 0.066911735</leafValues></_>
<_><internalNodes>0 -1 64 -0.0006637573</internalNodes><leafValues>0.23572917 -0.29860976</leafValues></_>
<_><internalNodes>0 -1 65 0.04044342</internalNodes><leafValues>-0.084971055 0.62987226</leafValues></_>
<_><internalNodes>0 -1 66 0.5538254</internalNodes><leafValues>-0.06387601 0.66527355</leafValues></_>
<_><internalNodes>0 -1 67 0.023643494</internalNodes><leafValues>-0.11272458 0.43473002</leafValues></_>
<_><internalNodes>0 -1 68 0.0007095337</internalNodes><leafValues>-0.27893427 0.19796559</leafValues></_>
<_><internalNodes>0 -1 69 -0.03957367</internalNodes><leafValues>0.4007374 -0.13541812</leafValues></_>
<_><internalNodes>0 -1 70 -0.0039138794</internalNodes><leafValues>-0.6321845 0.08046575</leafValues></_>
<_><internalNodes>0 -1 71 0.011192322</internalNodes><leafValues>-0.15658957 0.31552848</leafValues></_>
<_><internalNodes>0 -1 72 -0.0059280396</internalNodes><leafValues>0.18689275 -0.2695879</leafValues></_>
<_><internalNodes>0 -1 73 0.07935333</internalNodes><leafValues>0.08291697 -0.5693188</leafValues></_>
<_><internalNodes>0 -1 74 0.0051498413</internalNodes><leafValues>0.0680405 -0.6354047</leafValues></_>
<_><internalNodes>0 -1 75 -0.003501892</internalNodes><leafValues>-0.57801193 0.07075553</leafValues></_>
<_><internalNodes>0 -1 76 -0.07660675</internalNodes><leafValues>-0.43342772 0.09579611</leafValues></_>
<_><internalNodes>0 -1 77 -0.0009841919</internalNodes><leafValues>0.15979287 -0.24999213</leafValues></_>
<_><internalNodes>0 -1 78 -0.030647278</internalNodes><leafValues>0.47231483 -0.09164156</leafValues></_>
<_><internalNodes>0 -1 79 -0.005104065</internalNodes><leafValues>-0.70950896 0.063414514</leafValues></_>
<_><internalNodes>0 -1 80 0.0049209595</internalNodes><leafValues>0.051629443 -0.72481763</leafValues></_>
<_><internalNodes>0 -1 81 0.005607605</internalNodes><leafValues>0.051239375 -0.63677543</leafValues></_>
<_><internalNodes>0 -1 82 -0.08068085</internalNodes><leafValues>-0.69832134 0.05053415</leafValues></_>
<_><internalNodes>0 -1 83 0.06172943</internalNodes><leafValues>0.061902314 -0.6210088</leafValues></_>
<_><internalNodes>0 -1 84 0.0056533813</internalNodes><leafValues>0.045381177 -0.712765</leafValues></_>
<_><internalNodes>0 -1 85 0.0009841919</internalNodes><leafValues>-0.26832253 0.15473822</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>57</maxWeakCount><stageThreshold>-2.0977647</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 86 0.0230484</internalNodes><leafValues>-0.3539802 0.40037292</leafValues></_>
<_><internalNodes>0 -1 87 0.011695862</internalNodes><leafValues>-0.44985476 0.27448988</leafValues></_>
<_><internalNodes>0 -1 88 -0.09171295</internalNodes><leafValues>0.43942258 -0.25894135</leafValues></_>
<_><internalNodes>0 -1 89 -0.02721405</internalNodes><leafValues>0.28549057 -0.49971864</leafValues></_>
<_><internalNodes>0 -1 90 0.0107803345</internalNodes><leafValues>-0.3332126 0.30382526</leafValues></_>
<_><internalNodes>0 -1 91 0.0012588501</internalNodes><leafValues>-0.63248223 0.12803432</leafValues></_>
<_><internalNodes>0 -1 92 0.046028137</internalNodes><leafValues>0.10127047 -0.64268935</leafValues></_>
<_><internalNodes>0 -1 93 -0.014579773</internalNodes><leafValues>0.30624026 -0.20906906</leafValues></_>
<_><internalNodes>0 -1 94 -0.00025177002</internalNodes><leafValues>0.1627847 -0.32834384</leafValues></_>
<_><internalNodes>0 -1 95 0.019386292</internalNodes><leafValues>-0.20486555 0.27245846</leafValues></_>
<_><internalNodes>0 -1 96 0.04273224</internalNodes><leafValues>-0.17916459 0.34056127</leafValues></_>
<_><internalNodes>0 -1 97 -0.0026779175</internalNodes><leafValues>-0.71064836 0.07165231</leafValues></_>
<_><internalNodes>0 -1 98 0.053077698</internalNodes><leafValues>0.07393371 -0.60507166</leafValues></_>
<_><internalNodes>0 -1 99 0.0019454956</internalNodes><leafValues>-0.25026003 0.22643536</leafValues></_>
<_><internalNodes>0 -1 100 -0.005241394</internalNodes><leafValues>-0.67871517 0.07309298</leafValues></_>
<_><internalNodes>0 -1 101 0.0039138794</internalNodes><leafValues>0.06159959 -0.66340274</leafValues></_>
<_><internalNodes>0 -1 102 0.0008010864</internalNodes><leafValues>-0.27649495 0.16375037</leafValues></_>
<_><internalNodes>0 -1 103 0.003501892</internalNodes><leafValues>-0.2651167 0.18561469</leafValues></_>
<_><internalNodes>0 -1 104 -0.0029525757</internalNodes><leafValues>-0.6590531 0.06895397</leafValues></_>
<_><internalNodes>0 -1 105 0.0025405884</internalNodes><leafValues>0.06447158 -0.5677356</leafValues></_>
<_><internalNodes>0 -1 106 0.007209778</internalNodes><leafValues>-0.32096586 0.123250976</leafValues></_>
<_><internalNodes>0 -1 107 0.0054244995</internalNodes><leafValues>0.056155544 -0.6172512</leafValues></_>
<_><internalNodes>0 -1 108 -0.005104065</internalNodes><leafValues>-0.6095141 0.05852919</leafValues></_>
<_><internalNodes>0 -1 109 -0.0039596558</internalNodes><leafValues>-0.5766933 0.06231658</leafValues></_>
<_><internalNodes>0 -1 110 -0.0035476685</internalNodes><leafValues>-0.45749572 0.06932062</leafValues></_>
<_><internalNodes>0 -1 111 0.0059280396</internalNodes><leafValues>0.054449257 -0.6528392</leafValues></_>
<_><internalNodes>0 -1 112 -0.0129776</internalNodes><leafValues>0.21833305 -0.18500261</leafValues></_>
<_><internalNodes>0 -1 113 -0.06291962</internalNodes><leafValues>-0.61313504 0.06702323</leafValues></_>
<_><internalNodes>0 -1 114 0.024787903</internalNodes><leafValues>-0.19017284 0.22039774</leafValues></_>
<_><internalNodes>0 -1 115 0.0030441284</internalNodes><leafValues>0.05488143 -0.6160786</leafValues></_>
<_><internalNodes>0 -1 116 -0.0958786</internalNodes><leafValues>-0.44981205 0.06774105</leafValues></_>
<_><internalNodes>0 -1 117 0.007621765</internalNodes><leafValues>-0.18927965 0.17877486</leafValues></_>
<_><internalNodes>0 -1 118 0.03362274</internalNodes><leafValues>-0.06189486 0.6111202</leafValues></_>
<_><internalNodes>0 -1 119 0.015678406</internalNodes><leafValues>0.058936834 -0.71114665</leafValues></_>
<_><internalNodes>0 -1 120 0.002632141</internalNodes><leafValues>-0.16520861 0.19563037</leafValues></_>
<_><internalNodes>0 -1 121 0.0023117065</internalNodes><leafValues>-0.17101228 0.21163888</leafValues></_>
<_><internalNodes>0 -1 122 0.0043258667</internalNodes><leafValues>0.055219352 -0.5489244</leafValues></_>
<_><internalNodes>0 -1 123 -0.0032730103</internalNodes><leafValues>0.17727716 -0.16662763</leafValues></_>
<_><internalNodes>0 -1 124 -0.3953476</internalNodes><leafValues>0.484223 -0.084555365</leafValues></_>
<_><internalNodes>0 -1 125 -0.004096985</internalNodes><leafValues>-0.5404925 0.070809014</leafValues></_>
<_><internalNodes>0 -1 126 0.0085372925</internalNodes><leafValues>-0.15467562 0.23784988</leafValues></_>
<_><internalNodes>0 -1 127 -0.0024032593</internalNodes><leafValues>0.17742272 -0.18293984</leafValues></_>
<_><internalNodes>0 -1 128 -0.0068893433</internalNodes><leafValues>-0.75148046 0.042248808</leafValues></_>
<_><internalNodes>0 -1 129 0.006706238</internalNodes><leafValues>0.03657623 -0.6491959</leafValues></_>
<_><internalNodes>0 -1 130 0.00034332275</internalNodes><leafValues>-0.21025205 0.1339789</leafValues></_>
<_><internalNodes>0 -1 131 -0.022453308</internalNodes><leafValues>-0.5870557 0.051023215</leafValues></_>
<_><internalNodes>0 -1 132 0.0031814575</internalNodes><leafValues>0.04915178 -0.57062334</leafValues></_>
<_><internalNodes>0 -1 133 0.0029067993</internalNodes><leafValues>0.037644073 -0.663741</leafValues></_>
<_><internalNodes>0 -1 134 -0.041404724</internalNodes><leafValues>0.49675453 -0.0661249</leafValues></_>
<_><internalNodes>0 -1 135 0.010414124</internalNodes><leafValues>-0.12793466 0.26514086</leafValues></_>
<_><internalNodes>0 -1 136 -0.002861023</internalNodes><leafValues>0.20291655 -0.137853</leafValues></_>
<_><internalNodes>0 -1 137 0.003364563</internalNodes><leafValues>-0.11049989 0.3046753</leafValues></_>
<_><internalNodes>0 -1 138 -0.06919098</internalNodes><leafValues>-0.55255395 0.059205286</leafValues></_>
<_><internalNodes>0 -1 139 0.09207916</internalNodes><leafValues>-0.10707461 0.25010252</leafValues></_>
<_><internalNodes>0 -1 140 0.0041885376</internalNodes><leafValues>0.0572593 -0.44364637</leafValues></_>
<_><internalNodes>0 -1 141 0.034355164</internalNodes><leafValues>-0.07951917 0.37341368</leafValues></_>
<_><internalNodes>0 -1 142 -0.0043258667</internalNodes><leafValues>-0.72474927 0.04268962</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>54</maxWeakCount><stageThreshold>-1.9295927</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 143 0.046028137</internalNodes><leafValues>-0.29048696 0.40373284</leafValues></_>
<_><internalNodes>0 -1 144 0.01096344</internalNodes><leafValues>-0.52476937 0.25109825</leafValues></_>
<_><internalNodes>0 -1 145 -0.03755951</internalNodes><leafValues>0.33724004 -0.32320496</leafValues></_>
<_><internalNodes>0 -1 146 0.0035476685</internalNodes><leafValues>-0.38335526 0.2794231</leafValues></_>
<_><internalNodes>0 -1 147 -0.007987976</internalNodes><leafValues>0.15274997 -0.47054633</leafValues></_>
<_><internalNodes>0 -1 148 0.043556213</internalNodes><leafValues>-0.18166885 0.41435915</leafValues></_>
<_><internalNodes>0 -1 149 -0.0035934448</internalNodes><leafValues>0.2449451 -0.300419</leafValues></_>
<_><internalNodes>0 -1 150 -0.0033187866</internalNodes><leafValues>0.215388 -0.31831843</leafValues></_>
<_><internalNodes>0 -1 151 0.011924744</internalNodes><leafValues>0.11327917 -0.44216904</leafValues></_>
<_><internalNodes>0 -1 152 0.004737854</internalNodes><leafValues>-0.26467276 0.21341659</leafValues></_>
<_><internalNodes>0 -1 153 -0.07367706</internalNodes><leafValues>-0.7050396 0.065588914</leafValues></_>
<_><internalNodes>0 -1 154 0.004966736</internalNodes><leafValues>-0.2813237 0.13768764</leafValues></_>
<_><internalNodes>0 -1 155 0.003227234</internalNodes><leafValues>0.06207656 -0.7220034</leafValues></_>
<_><internalNodes>0 -1 156 -0.063194275</internalNodes><leafValues>0.33194894 -0.13730474</leafValues></_>
<_><internalNodes>0 -1 157 0.0060195923</internalNodes><leafValues>0.06366117 -0.75852925</leafValues></_>
<_><internalNodes>0 -1 158 -0.0027694702</internalNodes><leafValues>-0.49654773 0.07112352</leafValues></_>
<_><internalNodes>0 -1 159 0.0035934448</internalNodes><leafValues>0.047278192 -0.68271345</leafValues></_>
<_><internalNodes>0 -1 160 0.004005432</internalNodes><leafValues>0.047306184 -0.6592724</leafValues></_>
<_><internalNodes>0 -1 161 -0.0056533813</internalNodes><leafValues>-0.76969993 0.03626029</leafValues></_>
<_><internalNodes>0 -1 162 0.0009841919</internalNodes><leafValues>-0.28818902 0.16598448</leafValues></_>
<_><internalNodes>0 -1 163 0.0012588501</internalNodes><leafValues>-0.3543568 0.10765644</leafValues></_>
<_><internalNodes>0 -1 164 0.01613617</internalNodes><leafValues>-0.13002004 0.27582154</leafValues></_>
<_><internalNodes>0 -1 165 -0.037330627</internalNodes><leafValues>0.62068063 -0.06663871</leafValues></_>
<_><internalNodes>0 -1 166 -0.45893097</internalNodes><leafValues>0.4975345 -0.06527702</leafValues></_>
<_><internalNodes>0 -1 167 0.40921783</internalNodes><leafValues>-0.08196579 0.5268292</leafValues></_>
<_><internalNodes>0 -1 168 -0.003730774</internalNodes><leafValues>-0.5800068 0.06175993</leafValues></_>
<_><internalNodes>0 -1 169 0.005607605</internalNodes><leafValues>-0.15126592 0.21538037</leafValues></_>
<_><internalNodes>0 -1 170 -0.008125305</internalNodes><leafValues>0.1647098 -0.19900267</leafValues></_>
<_><internalNodes>0 -1 171 0.0045547485</internalNodes><leafValues>0.041455157 -0.82218194</leafValues></_>
<_><internalNodes>0 -1 172 0.040031433</internalNodes><leafValues>-0.10382702 0.34690344</leafValues></_>
<_><internalNodes>0 -1 173 0.0077590942</internalNodes><leafValues>0.055729534 -0.6039971</leafValues></_>
<_><internalNodes>0 -1 174 0.008491516</internalNodes><leafValues>-0.15058376 0.2032409</leafValues></_>
<_><internalNodes>0 -1 175 -0.03188324</internalNodes><leafValues>0.42541304 -0.09920578</leafValues></_>
<_><internalNodes>0 -1 176 -0.0045547485</internalNodes><leafValues>-0.6705097 0.05136326</leafValues></_>
<_><internalNodes>0 -1 177 -0.003227234</internalNodes><leafValues>-0.46800557 0.059069544</leafValues></_>
<_><internalNodes>0 -1 178 -0.034309387</internalNodes><leafValues>-0.55711925 0.052313317</leafValues></_>
<_><internalNodes>0 -1 179 -0.098350525</internalNodes><leafValues>-0.63446385 0.040099</leafValues></_>
<_><internalNodes>0 -1 180 0.0020370483</internalNodes><leafValues>-0.17243308 0.2070168</leafValues></_>
<_><internalNodes>0 -1 181 0.031471252</internalNodes><leafValues>-0.09442418 0.446982</leafValues></_>
<_><internalNodes>0 -1 182 0.004737854</internalNodes><leafValues>0.065148786 -0.53339833</leafValues></_>
<_><internalNodes>0 -1 183 0.008857727</internalNodes><leafValues>-0.12756991 0.23980792</leafValues></_>
<_><internalNodes>0 -1 184 0.026802063</internalNodes><leafValues>0.07861865 -0.41669163</leafValues></_>
<_><internalNodes>0 -1 185 -0.0060653687</internalNodes><leafValues>0.2354028 -0.11631966</leafValues></_>
<_><internalNodes>0 -1 186 -0.0035934448</internalNodes><leafValues>0.31130967 -0.09718385</leafValues></_>
<_><internalNodes>0 -1 187 0.0051956177</internalNodes><leafValues>0.04996483 -0.620256</leafValues></_>
<_><internalNodes>0 -1 188 -0.022270203</internalNodes><leafValues>-0.44975773 0.06251131</leafValues></_>
<_><internalNodes>0 -1 189 -0.0045547485</internalNodes><leafValues>-0.55133635 0.048243847</leafValues></_>
<_><internalNodes>0 -1 190 -0.0036392212</internalNodes><leafValues>-0.5141007 0.046932235</leafValues></_>
<_><internalNodes>0 -1 191 -0.029777527</internalNodes><leafValues>0.25342247 -0.11083043</leafValues></_>
<_><internalNodes>0 -1 192 0.012794495</internalNodes><leafValues>-0.06717415 0.50446206</leafValues></_>
<_><internalNodes>0 -1 193 0.004463196</internalNodes><leafValues>0.050665192 -0.60842663</leafValues></_>
<_><internalNodes>0 -1 194 0.021903992</internalNodes><leafValues>-0.10326127 0.27090928</leafValues></_>
<_><internalNodes>0 -1 195 0.057243347</internalNodes><leafValues>-0.03754805 0.5936671</leafValues></_>
<_><internalNodes>0 -1 196 -0.0031356812</internalNodes><leafValues>-0.44234666 0.0610236</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>104</maxWeakCount><stageThreshold>-2.5150766</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 197 0.011741638</internalNodes><leafValues>-0.5240487 0.23196967</leafValues></_>
<_><internalNodes>0 -1 198 0.03980255</internalNodes><leafValues>-0.32538792 0.3547128</leafValues></_>
<_><internalNodes>0 -1 199 0.0061569214</internalNodes><leafValues>-0.35421848 0.2531486</leafValues></_>
<_><internalNodes>0 -1 200 -0.061820984</internalNodes><leafValues>0.36233553 -0.23330775</leafValues></_>
<_><internalNodes>0 -1 201 0.011650085</internalNodes><leafValues>-0.47105122 0.17249206</leafValues></_>
<_><internalNodes>0 -1 202 0.0030441284</internalNodes><leafValues>-0.26571384 0.26268905</leafValues></_>
<_><internalNodes>0 -1 203 0.011924744</internalNodes><leafValues>-0.53276694 0.14915474</leafValues></_>
<_><internalNodes>0 -1 204 0.009635925</internalNodes><leafValues>-0.28052363 0.17392825</leafValues></_>
<_><internalNodes>0 -1 205 0.042640686</internalNodes><leafValues>-0.13937187 0.3327624</leafValues></_>
<_><internalNodes>0 -1 206 0.00038909912</internalNodes><leafValues>-0.33631045 0.124759346</leafValues></_>
<_><internalNodes>0 -1 207 -0.0014877319</internalNodes><leafValues>0.2094252 -0.2158813</leafValues></_>
<_><internalNodes>0 -1 208 -0.0039138794</internalNodes><leafValues>-0.59469676 0.06878651</leafValues></_>
<_><internalNodes>0 -1 209 -0.67536163</internalNodes><leafValues>0.6398736 -0.0641777</leafValues></_>
<_><internalNodes>0 -1 210 0.0026779175</internalNodes><leafValues>-0.1970363 0.24594341</leafValues></_>
<_><internalNodes>0 -1 211 -0.00844574</internalNodes><leafValues>0.21574986 -0.17092715</leafValues></_>
<_><internalNodes>0 -1 212 0.005104065</internalNodes><leafValues>0.06902044 -0.5864979</leafValues></_>
<_><internalNodes>0 -1 213 0.0012588501</internalNodes><leafValues>0.04897884 -0.55864906</leafValues></_>
<_><internalNodes>0 -1 214 -0.0027694702</internalNodes><leafValues>-0.721601 0.037148602</leafValues></_>
<_><internalNodes>0 -1 215 -0.0034103394</internalNodes><leafValues>-0.6986785 0.03598251</leafValues></_>
<_><internalNodes>0 -1 216 0.20940399</internalNodes><leafValues>0.03825933 -0.6212492</leafValues></_>
<_><internalNodes>0 -1 217 -0.018836975</internalNodes><leafValues>-0.65838903 0.0456331</leafValues></_>
<_><internalNodes>0 -1 218 -0.0002975464</internalNodes><leafValues>0.1956615 -0.17042975</leafValues></_>
<_><internalNodes>0 -1 219 -0.07102203</internalNodes><leafValues>-0.44830582 0.08167504</leafValues></_>
<_><internalNodes>0 -1 220 0.00020599365</internalNodes><leafValues>0.13059461 -0.23715228</leafValues></_>
<_><internalNodes>0 -1 221 0.0005264282</internalNodes><leafValues>-0.23023504 0.14140247</leafValues></_>
<_><internalNodes>0 -1 222 0.0043258667</internalNodes><leafValues>0.043994896 -0.678884</leafValues></_>
<_><internalNodes>0 -1 223 -0.0046920776</internalNodes><leafValues>-0.70685285 0.036470063</leafValues></_>
<_><internalNodes>0 -1 224 -0.025154114</internalNodes><leafValues>0.258184 -0.12286652</leafValues></_>
<_><internalNodes>0 -1 225 0.5353317</internalNodes><leafValues>-0.040989265 0.7213193</leafValues></_>
<_><internalNodes>0 -1 226 -0.0036849976</internalNodes><leafValues>-0.49853444 0.062007464</leafValues></_>
<_><internalNodes>0 -1 227 -0.01915741</internalNodes><leafValues>0.53046507 -0.05934786</leafValues></_>
<_><internalNodes>0 -1 228 0.018104553</internalNodes><leafValues>-0.06351978 0.40617746</leafValues></_>
<_><internalNodes>0 -1 229 -0.0031814575</internalNodes><leafValues>0.12363354 -0.24657387</leafValues></_>
<_><internalNodes>0 -1 230 -0.002861023</internalNodes><leafValues>0.085255235 -0.3337984</leafValues></_>
<_><internalNodes>0 -1 231 -0.024650574</internalNodes><leafValues>-0.5104325 0.055515803</leafValues></_>
<_><internalNodes>0 -1 232 0.0037765503</internalNodes><leafValues>0.04690251 -0.602498</leafValues></_>
<_><internalNodes>0 -1 233 0.005882263</internalNodes><leafValues>0.03740079 -0.623244</leafValues></_>
<_><internalNodes>0 -1 234 0.015449524</internalNodes><leafValues>-0.13016635 0.21406157</leafValues></_>
<_><internalNodes>0 -1 235 0.019294739</internalNodes><leafValues>-0.13529286 0.2139777</leafValues></_>
<_><internalNodes>0 -1 236 0.0022201538</internalNodes><leafValues>-0.24002227 0.11166889</leafValues></_>
<_><internalNodes>0 -1 237 0.003364563</internalNodes><leafValues>0.054717064 -0.48533723</leafValues></_>
<_><internalNodes>0 -1 238 -0.0062026978</internalNodes><leafValues>-0.58185214 0.03793156</leafValues></_>
<_><internalNodes>0 -1 239 0.0038223267</internalNodes><leafValues>0.042362314 -0.5911173</leafValues></_>
<_><internalNodes>0 -1 240 0.004234314</internalNodes><leafValues>0.035516016 -0.60285246</leafValues></_>
<_><internalNodes>0 -1 241 0.0011672974</internalNodes><leafValues>-0.15904303 0.17806353</leafValues></_>
<_><internalNodes>0 -1 242 0.007896423</internalNodes><leafValues>0.03141697 -0.68112683</leafValues></_>
<_><internalNodes>0 -1 243 -0.0066604614</internalNodes><leafValues>-0.673083 0.026325086</leafValues></_>
<_><internalNodes>0 -1 244 0.0031814575</internalNodes><leafValues>0.042303033 -0.50180995</leafValues></_>
<_><internalNodes>0 -1 245 -0.0005722046</internalNodes><leafValues>0.21935244 -0.12867443</leafValues></_>
<_><internalNodes>0 -1 246 0.009223938</internalNodes><leafValues>0.036613982 -0.62329</leafValues></_>
<_><internalNodes>0 -1 247 -0.0015792847</internalNodes><leafValues>0.20042604 -0.11499905</leafValues></_>
<_><internalNodes>0 -1 248 0.005012512</internalNodes><leafValues>-0.165198 0.1739055</leafValues></_>
<_><internalNodes>0 -1 249 0.55835724</internalNodes><leafValues>-0.089548245 0.33191288</leafValues></_>
<_><internalNodes>0 -1 250 -0.0073013306</internalNodes><leafValues>0.37389627 -0.06667391</leafValues></_>
<_><internalNodes>0 -1 251 -0.0056533813</internalNodes><leafValues>-0.69531506 0.03621614</leafValues></_>
<_><internalNodes>0 -1 252 -0.0064315796</internalNodes><leafValues>0.33554968 -0.0843831</leafValues></_>
<_><internalNodes>0 -1 253 0.00894928</internalNodes><leafValues>-0.122106746 0.23079015</leafValues></_>
<_><internalNodes>0 -1 254 -0.12334442</internalNodes><leafValues>-0.41512495 0.05001617</leafValues></_>
<_><internalNodes>0 -1 255 -0.0014877319</internalNodes><leafValues>0.17222096 -0.13849184</leafValues></_>
<_><internalNodes>0 -1 256 -0.011009216</internalNodes><leafValues>0.29977456 -0.077189684</leafValues></_>
<_><internalNodes>0 -1 257 0.10457611</internalNodes><leafValues>0.056412254 -0.52977526</leafValues></_>
<_><internalNodes>0 -1 258 -0.0014877319</internalNodes><leafValues>-0.37270555 0.06845758</leafValues></_>
<_><internalNodes>0 -1 259 -0.01499176</internalNodes><leafValues>-0.43691933 0.048195593</leafValues></_>
<_><internalNodes>0 -1 260 0.0060195923</internalNodes><leafValues>0.028007606 -0.58764464</leafValues></_>
<_><internalNodes>0 -1 261 -0.022865295</internalNodes><leafValues>0.28214684 -0.0894289</leafValues></_>
<_><internalNodes>0 -1 262 0.09555817</internalNodes><leafValues>0.044614587 -0.56480753</leafValues></_>
<_><internalNodes>0 -1 263 0.0046463013</internalNodes><leafValues>0.037789658 -0.59013134</leafValues></_>
<_><internalNodes>0 -1 264 -0.03627777</internalNodes><leafValues>0.68867743 -0.04156616</leafValues></_>
<_><internalNodes>0 -1 265 0.0012130737</internalNodes><leafValues>-0.149534 0.15822506</leafValues></_>
<_><internalNodes>0 -1 266 0.003868103</internalNodes><leafValues>0.04866593 -0.5004967</leafValues></_>
<_><internalNodes>0 -1 267 0.01915741</internalNodes><leafValues>-0.08545511 0.26329148</leafValues></_>
<_><internalNodes>0 -1 268 0.0009841919</internalNodes><leafValues>-0.09440736 0.21334776</leafValues></_>
<_><internalNodes>0 -1 269 0.0041885376</internalNodes><leafValues>0.029102689 -0.6831927</leafValues></_>
<_><internalNodes>0 -1 270 -0.0035476685</internalNodes><leafValues>-0.3866272 0.0459637</leafValues></_>
<_><internalNodes>0 -1 271 0.003730774</internalNodes><leafValues>-0.14646655 0.15145983</leafValues></_>
<_><internalNodes>0 -1 272 0.005378723</internalNodes><leafValues>0.035094544 -0.69790035</leafValues></_>
<_><internalNodes>0 -1 273 0.02684784</internalNodes><leafValues>-0.068331726 0.3696541</leafValues></_>
<_><internalNodes>0 -1 274 0.04991913</internalNodes><leafValues>0.0624052 -0.40338117</leafValues></_>
<_><internalNodes>0 -1 275 0.015907288</internalNodes><leafValues>-0.09883579 0.25757033</leafValues></_>
<_><internalNodes>0 -1 276 -0.051979065</internalNodes><leafValues>-0.5279135 0.04454221</leafValues></_>
<_><internalNodes>0 -1 277 -0.001121521</internalNodes><leafValues>0.16238046 -0.114463665</leafValues></_>
<_><internalNodes>0 -1 278 -0.0043258667</internalNodes><leafValues>-0.54318917 0.036816984</leafValues></_>
<_><internalNodes>0 -1 279 0.09088898</internalNodes><leafValues>0.038105275 -0.5483604</leafValues></_>
<_><internalNodes>0 -1 280 0.45856476</internalNodes><leafValues>-0.060123067 0.40008548</leafValues></_>
<_><internalNodes>0 -1 281 -0.097206116</internalNodes><leafValues>0.4328723 -0.057262674</leafValues></_>
<_><internalNodes>0 -1 282 0.0047836304</internalNodes><leafValues>0.031733215 -0.75217754</leafValues></_>
<_><internalNodes>0 -1 283 -0.0034103394</internalNodes><leafValues>0.14519946 -0.16036786</leafValues></_>
<_><internalNodes>0 -1 284 0.004966736</internalNodes><leafValues>-0.055635862 0.44750655</leafValues></_>
<_><internalNodes>0 -1 285 -0.002357483</internalNodes><leafValues>-0.5347948 0.042449266</leafValues></_>
<_><internalNodes>0 -1 286 0.06763458</internalNodes><leafValues>0.03382595 -0.5326764</leafValues></_>
<_><internalNodes>0 -1 287 -0.017738342</internalNodes><leafValues>0.3638059 -0.052707683</leafValues></_>
<_><internalNodes>0 -1 288 0.011512756</internalNodes><leafValues>0.05343998 -0.42760852</leafValues></_>
<_><internalNodes>0 -1 289 0.0049209595</internalNodes><leafValues>-0.17843181 0.120619394</leafValues></_>
<_><internalNodes>0 -1 290 0.0064315796</internalNodes><leafValues>0.030535078 -0.63963664</leafValues></_>
<_><internalNodes>0 -1 291 -0.02922821</internalNodes><leafValues>-0.63293946 0.028976753</leafValues></_>
<_><internalNodes>0 -1 292 -0.013023376</internalNodes><leafValues>0.3584496 -0.07035151</leafValues></_>
<_><internalNodes>0 -1 293 -0.011329651</internalNodes><leafValues>0.28810015 -0.07368894</leafValues></_>
<_><internalNodes>0 -1 294 0.0019454956</internalNodes><leafValues>-0.15430745 0.13320515</leafValues></_>
<_><internalNodes>0 -1 295 0.004875183</internalNodes><leafValues>0.035091933 -0.5011007</leafValues></_>
<_><internalNodes>0 -1 296 0.0045547485</internalNodes><leafValues>-0.15896058 0.14745834</leafValues></_>
<_><internalNodes>0 -1 297 -0.024742126</internalNodes><leafValues>0.33539933 -0.06308683</leafValues></_>
<_><internalNodes>0 -1 298 -0.005470276</internalNodes><leafValues>-0.5268979 0.035720177</leafValues></_>
<_><internalNodes>0 -1 299 -0.005241394</internalNodes><leafValues>-0.57184434 0.03655489</leafValues></_>
<_><internalNodes>0 -1 300 -0.00025177002</internalNodes><leafValues>0.16067867 -0.11047636</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>99</maxWeakCount><stageThreshold>-2.1636844</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 301 -0.0060195923</internalNodes><leafValues>0.25015068 -0.41184255</leafValues></_>
<_><internalNodes>0 -1 302 0.023139954</internalNodes><leafValues>-0.29737586 0.30149204</leafValues></_>
<_><internalNodes>0 -1 303 0.010917664</internalNodes><leafValues>-0.38488847 0.2937575</leafValues></_>
<_><internalNodes>0 -1 304 0.03755951</internalNodes><leafValues>-0.2307436 0.30898994</leafValues></_>
<_><internalNodes>0 -1 305 0.00034332275</internalNodes><leafValues>-0.30778652 0.24315122</leafValues></_>
<_><internalNodes>0 -1 306 -0.017234802</internalNodes><leafValues>0.23359886 -0.26993588</leafValues></_>
<_><internalNodes>0 -1 307 0.060951233</internalNodes><leafValues>-0.4044763 0.14376175</leafValues></_>
<_><internalNodes>0 -1 308 0.05417633</internalNodes><leafValues>0.08129783 -0.5153191</leafValues></_>
<_><internalNodes>0 -1 309 -0.0055618286</internalNodes><leafValues>0.23069897 -0.1875427</leafValues></_>
<_><internalNodes>0 -1 310 0.3656845</internalNodes><leafValues>-0.09987971 0.45628124</leafValues></_>
<_><internalNodes>0 -1 311 0.0025863647</internalNodes><leafValues>0.084136985 -0.4943053</leafValues></_>
<_><internalNodes>0 -1 312 -0.0031814575</internalNodes><leafValues>0.23478898 -0.16831611</leafValues></_>
<_><internalNodes>0 -1 313 -0.0023117065</internalNodes><leafValues>-0.43860307 0.070519164</leafValues></_>
<_><internalNodes>0 -1 314 -0.0037765503</internalNodes><leafValues>-0.64607525 0.03994386</leafValues></_>
<_><internalNodes>0 -1 315 0.02433014</internalNodes><leafValues>0.07585409 -0.37499312</leafValues></_>
<_><internalNodes>0 -1 316 -0.04108429</internalNodes><leafValues>0.5862667 -0.048940584</leafValues></_>
<_><internalNodes>0 -1 317 0.015815735</internalNodes><leafValues>-0.11435788 0.22966605</leafValues></_>
<_><internalNodes>0 -1 318 -0.0050582886</internalNodes><leafValues>0.16024789 -0.23141763</leafValues></_>
<_><internalNodes>0 -1 319 -0.010047913</internalNodes><leafValues>-0.2976306 0.1187186</leafValues></_>
<_><internalNodes>0 -1 320 -0.0035934448</internalNodes><leafValues>0.15396981 -0.20565607</leafValues></_>
<_><internalNodes>0 -1 321 -0.0056533813</internalNodes><leafValues>-0.5406098 0.052745093</leafValues></_>
<_><internalNodes>0 -1 322 0.016593933</internalNodes><leafValues>-0.16528954 0.17982079</leafValues></_>
<_><internalNodes>0 -1 323 -0.010917664</internalNodes><leafValues>-0.40033254 0.081475906</leafValues></_>
<_><internalNodes>0 -1 324 0.004005432</internalNodes><leafValues>0.045615293 -0.6781391</leafValues></_>
<_><internalNodes>0 -1 325 0.003730774</internalNodes><leafValues>-0.1731822 0.15733647</leafValues></_>
<_><internalNodes>0 -1 326 -0.004600525</internalNodes><leafValues>-0.49340963 0.054576892</leafValues></_>
<_><internalNodes>0 -1 327 -0.003227234</internalNodes><leafValues>-0.5420006 0.03826636</leafValues></_>
<_><internalNodes>0 -1 328 -0.00034332275</internalNodes><leafValues>0.13498653 -0.19822954</leafValues></_>
<_><internalNodes>0 -1 329 -0.031929016</internalNodes><leafValues>0.20468174 -0.12077274</leafValues></_>
<_><internalNodes>0 -1 330 0.140419</internalNodes><leafValues>-0.04952343 0.57908857</leafValues></_>
<_><internalNodes>0 -1 331 0.0042800903</internalNodes><leafValues>0.04559792 -0.63006204</leafValues></_>
<_><internalNodes>0 -1 332 0.0032730103</internalNodes><leafValues>0.03414243 -0.57283986</leafValues></_>
<_><internalNodes>0 -1 333 0.0010757446</internalNodes><leafValues>-0.13025607 0.2287464</leafValues></_>
<_><internalNodes>0 -1 334 -0.0085372925</internalNodes><leafValues>0.22238927 -0.10757577</leafValues></_>
<_><internalNodes>0 -1 335 0.0019454956</internalNodes><leafValues>0.042671405 -0.61467135</leafValues></_>
<_><internalNodes>0 -1 336 0.049736023</internalNodes><leafValues>0.032674003 -0.673027</leafValues></_>
<_><internalNodes>0 -1 337 0.0015335083</internalNodes><leafValues>-0.13489775 0.20774893</leafValues></_>
<_><internalNodes>0 -1 338 -0.039482117</internalNodes><leafValues>-0.4110065 0.05785515</leafValues></_>
<_><internalNodes>0 -1 339 0.0034561157</internalNodes><leafValues>0.04052147 -0.59666437</leafValues></_>
<_><internalNodes>0 -1 340 0.0045547485</internalNodes><leafValues>-0.09633687 0.27272967</leafValues></_>
<_><internalNodes>0 -1 341 0.008811951</internalNodes><leafValues>-0.3196158 0.076951824</leafValues></_>
<_><internalNodes>0 -1 342 0.091026306</internalNodes><leafValues>0.0483724 -0.47819203</leafValues></_>
<_><internalNodes>0 -1 343 0.003868103</internalNodes><leafValues>0.039727863 -0.5076475</leafValues></_>
<_><internalNodes>0 -1 344 0.0026779175</internalNodes><leafValues>0.029396113 -0.58668834</leafValues></_>
<_><internalNodes>0 -1 345 0.0060195923</internalNodes><leafValues>0.02277087 -0.7257467</leafValues></_>
<_><internalNodes>0 -1 346 0.004966736</internalNodes><leafValues>-0.06774363 0.30814984</leafValues></_>
<_><internalNodes>0 -1 347 -0.009223938</internalNodes><leafValues>0.4170791 -0.056149732</leafValues></_>
<_><internalNodes>0 -1 348 0.03820038</internalNodes><leafValues>-0.08171899 0.25418618</leafValues></_>
<_><internalNodes>0 -1 349 -0.0020828247</internalNodes><leafValues>0.2534286 -0.10421791</leafValues></_>
<_><internalNodes>0 -1 350 -0.6302719</internalNodes><leafValues>0.68478024 -0.030502597</leafValues></_>
<_><internalNodes>0 -1 351 0.0034561157</internalNodes><leafValues>0.05384263 -0.46193758</leafValues></_>
<_><internalNodes>0 -1 352 -0.0005722046</internalNodes><leafValues>0.18255764 -0.12970787</leafValues></_>
<_><internalNodes>0 -1 353 -0.013343811</internalNodes><leafValues>-0.49579325 0.04364061</leafValues></_>
<_><internalNodes>0 -1 354 -0.00048065186</internalNodes><leafValues>0.2090273 -0.11199855</leafValues></_>
<_><internalNodes>0 -1 355 0.0028152466</internalNodes><leafValues>0.040393054 -0.49972528</leafValues></_>
<_><internalNodes>0 -1 356 0.08338165</internalNodes><leafValues>-0.0412197 0.4945448</leafValues></_>
<_><internalNodes>0 -1 357 -0.0041885376</internalNodes><leafValues>0.18114425 -0.10881065</leafValues></_>
<_><internalNodes>0 -1 358 0.004966736</internalNodes><leafValues>0.039425302 -0.5238737</leafValues></_>
<_><internalNodes>0 -1 359 -0.031059265</internalNodes><leafValues>-0.40496758 0.04758029</leafValues></_>
<_><internalNodes>0 -1 360 0.0024032593</internalNodes><leafValues>-0.18487903 0.11055076</leafValues></_>
<_><internalNodes>0 -1 361 -0.0055618286</internalNodes><leafValues>0.22273718 -0.10319279</leafValues></_>
<_><internalNodes>0 -1 362 0.0018997192</internalNodes><leafValues>-0.12574555 0.16781317</leafValues></_>
<_><internalNodes>0 -1 363 -0.045387268</internalNodes><leafValues>-0.425444 0.054713707</leafValues></_>
<_><internalNodes>0 -1 364 -0.017051697</internalNodes><leafValues>0.29429266 -0.076840065</leafValues></_>
<_><internalNodes>0 -1 365 0.024238586</internalNodes><leafValues>-0.084811755 0.29772663</leafValues></_>
<_><internalNodes>0 -1 366 -0.002494812</internalNodes><leafValues>-0.48062623 0.045125794</leafValues></_>
<_><internalNodes>0 -1 367 0.00011444092</internalNodes><leafValues>0.0913787 -0.28053832</leafValues></_>
<_><internalNodes>0 -1 368 -0.03957367</internalNodes><leafValues>0.35449398 -0.05661182</leafValues></_>
<_><internalNodes>0 -1 369 0.0036392212</internalNodes><leafValues>0.036939677 -0.6109201</leafValues></_>
<_><internalNodes>0 -1 370 0.009315491</internalNodes><leafValues>0.031196147 -0.6672856</leafValues></_>
<_><internalNodes>0 -1 371 0.004142761</internalNodes><leafValues>0.032617424 -0.5686877</leafValues></_>
<_><internalNodes>0 -1 372 0.015037537</internalNodes><leafValues>-0.08845688 0.21935388</leafValues></_>
<_><internalNodes>0 -1 373 -0.0035934448</internalNodes><leafValues>-0.5684031 0.03956595</leafValues></_>
<_><internalNodes>0 -1 374 0.02153778</internalNodes><leafValues>0.02165421 -0.71352357</leafValues></_>
<_><internalNodes>0 -1 375 -0.016365051</internalNodes><leafValues>-0.48834196 0.038264174</leafValues></_>
<_><internalNodes>0 -1 376 0.08438873</internalNodes><leafValues>-0.06351822 0.3918964</leafValues></_>
<_><internalNodes>0 -1 377 0.24318695</internalNodes><leafValues>0.054582223 -0.37329608</leafValues></_>
<_><internalNodes>0 -1 378 0.0020828247</internalNodes><leafValues>-0.090357654 0.26066455</leafValues></_>
<_><internalNodes>0 -1 379 -0.0013504028</internalNodes><leafValues>-0.21589841 0.10624991</leafValues></_>
<_><internalNodes>0 -1 380 -0.0031356812</internalNodes><leafValues>0.08345082 -0.24297312</leafValues></_>
<_><internalNodes>0 -1 381 0.0057907104</internalNodes><leafValues>0.03681726 -0.59187484</leafValues></_>
<_><internalNodes>0 -1 382 0.02254486</internalNodes><leafValues>-0.05126464 0.41919038</leafValues></_>
<_><internalNodes>0 -1 383 0.00025177002</internalNodes><leafValues>-0.18101902 0.11740407</leafValues></_>
<_><internalNodes>0 -1 384 -0.0035476685</internalNodes><leafValues>-0.47062963 0.04051952</leafValues></_>
<_><internalNodes>0 -1 385 0.0025863647</internalNodes><leafValues>-0.066831484 0.25553876</leafValues></_>
<_><internalNodes>0 -1 386 -0.0010757446</internalNodes><leafValues>0.18463169 -0.123602584</leafValues></_>
<_><internalNodes>0 -1 387 0.006980896</internalNodes><leafValues>0.036235634 -0.5447121</leafValues></_>
<_><internalNodes>0 -1 388 0.006706238</internalNodes><leafValues>0.028583582 -0.54142547</leafValues></_>
<_><internalNodes>0 -1 389 0.05092621</internalNodes><leafValues>0.034467693 -0.4972392</leafValues></_>
<_><internalNodes>0 -1 390 0.023139954</internalNodes><leafValues>0.04267897 -0.36007443</leafValues></_>
<_><internalNodes>0 -1 391 0.0029067993</internalNodes><leafValues>-0.096292265 0.22037356</leafValues></_>
<_><internalNodes>0 -1 392 -0.009544373</internalNodes><leafValues>0.37309486 -0.054815076</leafValues></_>
<_><internalNodes>0 -1 393 -0.018928528</internalNodes><leafValues>-0.4357406 0.047769412</leafValues></_>
<_><internalNodes>0 -1 394 0.0043258667</internalNodes><leafValues>0.024059067 -0.6108026</leafValues></_>
<_><internalNodes>0 -1 395 0.031471252</internalNodes><leafValues>-0.03535744 0.5499243</leafValues></_>
<_><internalNodes>0 -1 396 0.003364563</internalNodes><leafValues>0.035920233 -0.4858568</leafValues></_>
<_><internalNodes>0 -1 397 -0.012199402</internalNodes><leafValues>0.373043 -0.045575425</leafValues></_>
<_><internalNodes>0 -1 398 0.007484436</internalNodes><leafValues>-0.11087688 0.19380485</leafValues></_>
<_><internalNodes>0 -1 399 0.013160706</internalNodes><leafValues>-0.066697665 0.23896942</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>124</maxWeakCount><stageThreshold>-2.2911346</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 400 0.01865387</internalNodes><leafValues>-0.40253 0.25238967</leafValues></_>
<_><internalNodes>0 -1 401 -0.003730774</internalNodes><leafValues>0.19063862 -0.39922196</leafValues></_>
<_><internalNodes>0 -1 402 -0.009132385</internalNodes><leafValues>0.23332304 -0.3297462</leafValues></_>
<_><internalNodes>0 -1 403 0.01851654</internalNodes><leafValues>-0.46778348 0.14999734</leafValues></_>
<_><internalNodes>0 -1 404 0.09194183</internalNodes><leafValues>-0.23507226 0.2880293</leafValues></_>
<_><internalNodes>0 -1 405 -0.04877472</internalNodes><leafValues>0.29202574 -0.18944289</leafValues></_>
<_><internalNodes>0 -1 406 0.0059280396</internalNodes><leafValues>-0.4015313 0.14152458</leafValues></_>
<_><internalNodes>0 -1 407 -0.0035934448</internalNodes><leafValues>0.1901112 -0.26580945</leafValues></_>
<_><internalNodes>0 -1 408 0.013160706</internalNodes><leafValues>0.0974537 -0.36321354</leafValues></_>
<_><internalNodes>0 -1 409 0.0078048706</internalNodes><leafValues>-0.19512683 0.18084258</leafValues></_>
<_><internalNodes>0 -1 410 0.0013504028</internalNodes><leafValues>-0.15989102 0.20410243</leafValues></_>
<_><internalNodes>0 -1 411 -0.002861023</internalNodes><leafValues>-0.51789105 0.06552572</leafValues></_>
<_><internalNodes>0 -1 412 0.0006637573</internalNodes><leafValues>-0.28201807 0.09081604</leafValues></_>
<_><internalNodes>0 -1 413 0.54650116</internalNodes><leafValues>-0.055894904 0.5482049</leafValues></_>
<_><internalNodes>0 -1 414 -0.004005432</internalNodes><leafValues>0.2102829 -0.14896367</leafValues></_>
<_><internalNodes>0 -1 415 -0.0025863647</internalNodes><leafValues>-0.52333057 0.056250665</leafValues></_>
<_><internalNodes>0 -1 416 0.052391052</internalNodes><leafValues>0.05661218 -0.49501872</leafValues></_>
<_><internalNodes>0 -1 417 -0.00020599365</internalNodes><leafValues>0.16916159 -0.15364791</leafValues></_>
<_><internalNodes>0 -1 418 0.012016296</internalNodes><leafValues>0.044876065 -0.6301517</leafValues></_>
<_><internalNodes>0 -1 419 -0.0031814575</internalNodes><leafValues>-0.657691 0.03312347</leafValues></_>
<_><internalNodes>0 -1 420 -0.033485413</internalNodes><leafValues>-0.3551943 0.059177358</leafValues></_>
<_><internalNodes>0 -1 421 0.0005264282</internalNodes><leafValues>-0.16472793 0.14936386</leafValues></_>
<_><internalNodes>0 -1 422 0.0035476685</internalNodes><leafValues>0.054744955 -0.48881894</leafValues></_>
<_><internalNodes>0 -1 423 -0.0062942505</internalNodes><leafValues>0.25184208 -0.091689564</leafValues></_>
<_><internalNodes>0 -1 424 0.0015335083</internalNodes><leafValues>-0.18612906 0.13147876</leafValues></_>
<_><internalNodes>0 -1 425 0.006752014</internalNodes><leafValues>0.03723964 -0.6511321</leafValues></_>
<_><internalNodes>0 -1 426 -0.0026779175</internalNodes><leafValues>-0.54718035 0.034336526</leafValues></_>
<_><internalNodes>0 -1 427 -0.0034103394</internalNodes><leafValues>-0.4235778 0.04832187</leafValues></_>
<_><internalNodes>0 -1 428 -0.0047836304</internalNodes><leafValues>-0.6039666 0.03479321</leafValues></_>
<_><internalNodes>0 -1 429 -0.0035476685</internalNodes><leafValues>0.19026652 -0.1289128</leafValues></_>
<_><internalNodes>0 -1 430 -0.0005722046</internalNodes><leafValues>0.16412382 -0.15138614</leafValues></_>
<_><internalNodes>0 -1 431 0.010368347</internalNodes><leafValues>0.038894586 -0.5035406</leafValues></_>
<_><internalNodes>0 -1 432 0.005332947</internalNodes><leafValues>0.048936717 -0.4016788</leafValues></_>
<_><internalNodes>0 -1 433 0.006843567</internalNodes><leafValues>0.027730675 -0.6368508</leafValues></_>
<_><internalNodes>0 -1 434 0.017738342</internalNodes><leafValues>-0.14493473 0.16339436</leafValues></_>
<_><internalNodes>0 -1 435 0.005607605</internalNodes><leafValues>0.03449744 -0.56670237</leafValues></_>
<_><internalNodes>0 -1 436 0.1487503</internalNodes><leafValues>0.032752134 -0.67436767</leafValues></_>
<_><internalNodes>0 -1 437 0.0009384155</internalNodes><leafValues>-0.17051488 0.12589762</leafValues></_>
<_><internalNodes>0 -1 438 -0.0031356812</internalNodes><leafValues>-0.5731948 0.03214638</leafValues></_>
<_><internalNodes>0 -1 439 0.0043258667</internalNodes><leafValues>0.029513033 -0.5972059</leafValues></_>
<_><internalNodes>0 -1 440 -0.014259338</internalNodes><leafValues>0.498801 -0.054502305</leafValues></_>
<_><internalNodes>0 -1 441 -0.0039138794</internalNodes><leafValues>0.2774372 -0.0647005</leafValues></_>
<_><internalNodes>0 -1 442 -0.0068893433</internalNodes><leafValues>-0.5938603 0.034790054</leafValues></_>
<_><internalNodes>0 -1 443 -0.0033187866</internalNodes><leafValues>-0.5323534 0.03593253</leafValues></_>
<_><internalNodes>0 -1 444 0.64991</internalNodes><leafValues>-0.064819984 0.34986493</leafValues></_>
<_><internalNodes>0 -1 445 0.021125793</internalNodes><leafValues>-0.059796594 0.39168778</leafValues></_>
<_><internalNodes>0 -1 446 -0.04433441</internalNodes><leafValues>0.50142175 -0.039686766</leafValues></_>
<_><internalNodes>0 -1 447 0.011558533</internalNodes><leafValues>-0.11801573 0.23914331</leafValues></_>
<_><internalNodes>0 -1 448 0.0018997192</internalNodes><leafValues>0.033074323 -0.63453674</leafValues></_>
<_><internalNodes>0 -1 449 0.006385803</internalNodes><leafValues>-0.183334 0.14553265</leafValues></_>
<_><internalNodes>0 -1 450 -0.0046920776</internalNodes><leafValues>-0.5395671 0.034453318</leafValues></_>
<_><internalNodes>0 -1 451 0.01398468</internalNodes><leafValues>0.043009542 -0.5328546</leafValues></_>
<_><internalNodes>0 -1 452 0.0064315796</internalNodes><leafValues>-0.1114663 0.24254338</leafValues></_>
<_><internalNodes>0 -1 453 0.0061569214</internalNodes><leafValues>0.032387685 -0.57599026</leafValues></_>
<_><internalNodes>0 -1 454 -0.003868103</internalNodes><leafValues>-0.41781455 0.042837717</leafValues></_>
<_><internalNodes>0 -1 455 -0.008308411</internalNodes><leafValues>0.31252712 -0.064604126</leafValues></_>
<_><internalNodes>0 -1 456 -0.059761047</internalNodes><leafValues>-0.64902836 0.030887386</leafValues></_>
<_><internalNodes>0 -1 457 -0.01714325</internalNodes><leafValues>-0.377667 0.056132298</leafValues></_>
<_><internalNodes>0 -1 458 -0.015357971</internalNodes><leafValues>0.27359647 -0.074667834</leafValues></_>
<_><internalNodes>0 -1 459 -0.009498596</internalNodes><leafValues>-0.60997474 0.03143998</leafValues></_>
<_><internalNodes>0 -1 460 0.010688782</internalNodes><leafValues>-0.1273442 0.17356128</leafValues></_>
<_><internalNodes>0 -1 461 -0.0033187866</internalNodes><leafValues>-0.5242501 0.040402994</leafValues></_>
<_><internalNodes>0 -1 462 -0.17786407</internalNodes><leafValues>-0.62378865 0.02361409</leafValues></_>
<_><internalNodes>0 -1 463 0.0047836304</internalNodes><leafValues>0.023679495 -0.626564</leafValues></_>
<_><internalNodes>0 -1 464 -0.04071808</internalNodes><leafValues>0.7159955 -0.027170775</leafValues></_>
<_><internalNodes>0 -1 465 0.007850647</internalNodes><leafValues>0.07804613 -0.2711834</leafValues></_>
<_><internalNodes>0 -1 466 0.08269501</internalNodes><leafValues>0.033458784 -0.47110954</leafValues></_>
<_><internalNodes>0 -1 467 -0.008354187</internalNodes><leafValues>0.20463516 -0.07124805</leafValues></_>
<_><internalNodes>0 -1 468 -0.0030441284</internalNodes><leafValues>-0.41610438 0.043898128</leafValues></_>
<_><internalNodes>0 -1 469 0.002128601</internalNodes><leafValues>0.03701463 -0.4278805</leafValues></_>
<_><internalNodes>0 -1 470 0.021354675</internalNodes><leafValues>0.030103004 -0.5393607</leafValues></_>
<_><internalNodes>0 -1 471 0.0012588501</internalNodes><leafValues>-0.118885025 0.18733922</leafValues></_>
<_><internalNodes>0 -1 472 -0.0027236938</internalNodes><leafValues>0.21346512 -0.106732234</leafValues></_>
<_><internalNodes>0 -1 473 -0.005973816</internalNodes><leafValues>-0.47279787 0.036062624</leafValues></_>
<_><internalNodes>0 -1 474 -0.064704895</internalNodes><leafValues>-0.7275052 0.01818256</leafValues></_>
<_><internalNodes>0 -1 475 -0.62825775</internalNodes><leafValues>0.56391585 -0.037848093</leafValues></_>
<_><internalNodes>0 -1 476 0.026435852</internalNodes><leafValues>-0.04880017 0.3237225</leafValues></_>
<_><internalNodes>0 -1 477 0.010185242</internalNodes><leafValues>-0.14031439 0.18415743</leafValues></_>
<_><internalNodes>0 -1 478 0.009635925</internalNodes><leafValues>-0.08199542 0.23703347</leafValues></_>
<_><internalNodes>0 -1 479 0.0041885376</internalNodes><leafValues>-0.2193024 0.115579635</leafValues></_>
<_><internalNodes>0 -1 480 -0.009681702</internalNodes><leafValues>-0.47814336 0.033028875</leafValues></_>
<_><internalNodes>0 -1 481 0.0046920776</internalNodes><leafValues>0.031786855 -0.51701516</leafValues></_>
<_><internalNodes>0 -1 482 0.07871246</internalNodes><leafValues>0.034977175 -0.4412201</leafValues></_>
<_><internalNodes>0 -1 483 -0.003227234</internalNodes><leafValues>0.28380677 -0.05891862</leafValues></_>
<_><internalNodes>0 -1 484 0.008216858</internalNodes><leafValues>-0.056695595 0.2760847</leafValues></_>
<_><internalNodes>0 -1 485 -0.004508972</internalNodes><leafValues>-0.5555896 0.031207353</leafValues></_>
<_><internalNodes>0 -1 486 -0.0020370483</internalNodes><leafValues>-0.3934367 0.03873187</leafValues></_>
<_><internalNodes>0 -1 487 0.0036849976</internalNodes><leafValues>-0.11112966 0.15965639</leafValues></_>
<_><internalNodes>0 -1 488 -0.0027236938</internalNodes><leafValues>-0.25944883 0.06569013</leafValues></_>
<_><internalNodes>0 -1 489 0.03289032</internalNodes><leafValues>-0.038146734 0.5314345</leafValues></_>
<_><internalNodes>0 -1 490 0.003730774</internalNodes><leafValues>-0.087071836 0.21835649</leafValues></_>
<_><internalNodes>0 -1 491 -0.015861511</internalNodes><leafValues>-0.64399135 0.029876186</leafValues></_>
<_><internalNodes>0 -1 492 0.002632141</internalNodes><leafValues>-0.07640877 0.17216809</leafValues></_>
<_><internalNodes>0 -1 493 0.0039138794</internalNodes><leafValues>0.03520327 -0.4772572</leafValues></_>
<_><internalNodes>0 -1 494 -0.003730774</internalNodes><leafValues>-0.30502203 0.050772913</leafValues></_>
<_><internalNodes>0 -1 495 0.0039596558</internalNodes><leafValues>-0.047939222 0.36655173</leafValues></_>
<_><internalNodes>0 -1 496 -0.0030441284</internalNodes><leafValues>-0.4831856 0.03989735</leafValues></_>
<_><internalNodes>0 -1 497 -0.0031356812</internalNodes><leafValues>-0.4031807 0.032246813</leafValues></_>
<_><internalNodes>0 -1 498 0.0010299683</internalNodes><leafValues>-0.22983555 0.08599223</leafValues></_>
<_><internalNodes>0 -1 499 -0.053627014</internalNodes><leafValues>-0.72289604 0.020731471</leafValues></_>
<_><internalNodes>0 -1 500 0.030555725</internalNodes><leafValues>0.08724889 -0.20519961</leafValues></_>
<_><internalNodes>0 -1 501 0.0018997192</internalNodes><leafValues>-0.053856935 0.2949092</leafValues></_>
<_><internalNodes>0 -1 502 0.0068893433</internalNodes><leafValues>0.03258994 -0.5506787</leafValues></_>
<_><internalNodes>0 -1 503 -0.033668518</internalNodes><leafValues>0.2373051 -0.07024568</leafValues></_>
<_><internalNodes>0 -1 504 0.008811951</internalNodes><leafValues>-0.1031642 0.23187102</leafValues></_>
<_><internalNodes>0 -1 505 0.03151703</internalNodes><leafValues>0.02664705 -0.6194827</leafValues></_>
<_><internalNodes>0 -1 506 -0.006111145</internalNodes><leafValues>-0.6713093 0.017954454</leafValues></_>
<_><internalNodes>0 -1 507 0.014442444</internalNodes><leafValues>-0.049692083 0.28052562</leafValues></_>
<_><internalNodes>0 -1 508 0.09729767</internalNodes><leafValues>0.027260622 -0.6837965</leafValues></_>
<_><internalNodes>0 -1 509 0.0018081665</internalNodes><leafValues>-0.17748958 0.094980635</leafValues></_>
<_><internalNodes>0 -1 510 -0.0043258667</internalNodes><leafValues>-0.45753253 0.026618598</leafValues></_>
<_><internalNodes>0 -1 511 -0.09450531</internalNodes><leafValues>-0.48112106 0.02943861</leafValues></_>
<_><internalNodes>0 -1 512 0.0018081665</internalNodes><leafValues>-0.09389647 0.17078535</leafValues></_>
<_><internalNodes>0 -1 513 0.0051956177</internalNodes><leafValues>-0.15532519 0.093643636</leafValues></_>
<_><internalNodes>0 -1 514 0.0061569214</internalNodes><leafValues>-0.042146403 0.32652158</leafValues></_>
<_><internalNodes>0 -1 515 -0.0030899048</internalNodes><leafValues>-0.51111823 0.029136637</leafValues></_>
<_><internalNodes>0 -1 516 0.0045547485</internalNodes><leafValues>0.028278824 -0.52151644</leafValues></_>
<_><internalNodes>0 -1 517 0.0066604614</internalNodes><leafValues>0.021065783 -0.65940446</leafValues></_>
<_><internalNodes>0 -1 518 0.0035476685</internalNodes><leafValues>0.03618886 -0.43756264</leafValues></_>
<_><internalNodes>0 -1 519 0.018836975</internalNodes><leafValues>-0.0815555 0.18636598</leafValues></_>
<_><internalNodes>0 -1 520 -0.019432068</internalNodes><leafValues>0.13906057 -0.12194911</leafValues></_>
<_><internalNodes>0 -1 521 0.034172058</internalNodes><leafValues>-0.03269846 0.43450525</leafValues></_>
<_><internalNodes>0 -1 522 0.004234314</internalNodes><leafValues>-0.029697264 0.43276876</leafValues></_>
<_><internalNodes>0 -1 523 0.014717102</internalNodes><leafValues>-0.074549444 0.18669882</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>163</maxWeakCount><stageThreshold>-2.4805975</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 524 -0.023277283</internalNodes><leafValues>0.24695851 -0.37208208</leafValues></_>
<_><internalNodes>0 -1 525 0.010185242</internalNodes><leafValues>-0.37235427 0.19612826</leafValues></_>
<_><internalNodes>0 -1 526 -0.037651062</internalNodes><leafValues>0.2976861 -0.24186444</leafValues></_>
<_><internalNodes>0 -1 527 0.0036849976</internalNodes><leafValues>-0.4566522 0.14680059</leafValues></_>
<_><internalNodes>0 -1 528 0.063194275</internalNodes><leafValues>-0.16773485 0.30954736</leafValues></_>
<_><internalNodes>0 -1 529 0.010322571</internalNodes><leafValues>-0.19960713 0.2320227</leafValues></_>
<_><internalNodes>0 -1 530 0.010414124</internalNodes><leafValues>-0.18891878 0.24351378</leafValues></_>
<_><internalNodes>0 -1 531 -0.010643005</internalNodes><leafValues>0.20283228 -0.18306063</leafValues></_>
<_><internalNodes>0 -1 532 0.0020370483</internalNodes><leafValues>-0.30466223 0.14631481</leafValues></_>
<_><internalNodes>0 -1 533 0.002494812</internalNodes><leafValues>-0.18548629 0.18575417</leafValues></_>
<_><internalNodes>0 -1 534 0.0065689087</internalNodes><leafValues>0.07277263 -0.40991503</leafValues></_>
<_><internalNodes>0 -1 535 -0.0032730103</internalNodes><leafValues>-0.70733476 0.03297875</leafValues></_>
<_><internalNodes>0 -1 536 -0.0020370483</internalNodes><leafValues>-0.41419354 0.063714765</leafValues></_>
<_><internalNodes>0 -1 537 0.08644867</internalNodes><leafValues>0.054788914 -0.48568624</leafValues></_>
<_><internalNodes>0 -1 538 0.00048065186</internalNodes><leafValues>-0.26621705 0.11001256</leafValues></_>
<_><internalNodes>0 -1 539 -0.00075531006</internalNodes><leafValues>0.14128837 -0.1870072</leafValues></_>
<_><internalNodes>0 -1 540 0.47719574</internalNodes><leafValues>-0.06799715 0.4140926</leafValues></_>
<_><internalNodes>0 -1 541 0.005882263</internalNodes><leafValues>-0.17011666 0.16809668</leafValues></_>
<_><internalNodes>0 -1 542 -0.016456604</internalNodes><leafValues>0.21189821 -0.14169945</leafValues></_>
<_><internalNodes>0 -1 543 0.00075531006</internalNodes><leafValues>-0.16690779 0.14652435</leafValues></_>
<_><internalNodes>0 -1 544 0.0039138794</internalNodes><leafValues>0.035907563 -0.6474136</leafValues></_>
<_><internalNodes>0 -1 545 -0.002861023</internalNodes><leafValues>-0.5077903 0.038304318</leafValues></_>
<_><internalNodes>0 -1 546 0.0046920776</internalNodes><leafValues>-0.15682101 0.14473502</leafValues></_>
<_><internalNodes>0 -1 547 0.025016785</internalNodes><leafValues>-0.088884115 0.264556</leafValues></_>
<_><internalNodes>0 -1 548 -0.020393372</internalNodes><leafValues>0.4022769 -0.070502385</leafValues></_>
<_><internalNodes>0 -1 549 -0.01563263</internalNodes><leafValues>-0.5199826 0.052581046</leafValues></_>
<_><internalNodes>0 -1 550 -0.0046920776</internalNodes><leafValues>-0.5151572 0.043973036</leafValues></_>
<_><internalNodes>0 -1 551 0.0035934448</internalNodes><leafValues>0.04105833 -0.52507067</leafValues></_>
<_><internalNodes>0 -1 552 0.003730774</internalNodes><leafValues>0.03891538 -0.4823581</leafValues></_>
<_><internalNodes>0 -1 553 -0.0060195923</internalNodes><leafValues>0.39349386 -0.058192424</leafValues></_>
<_><internalNodes>0 -1 554 -0.004234314</internalNodes><leafValues>-0.49199328 0.04979225</leafValues></_>
<_><internalNodes>0 -1 555 0.004737854</internalNodes><leafValues>-0.14148423 0.16093737</leafValues></_>
<_><internalNodes>0 -1 556 0.0052871704</internalNodes><leafValues>-0.09273172 0.3097389</leafValues></_>
<_><internalNodes>0 -1 557 0.005744934</internalNodes><leafValues>0.03970637 -0.5956228</leafValues></_>
<_><internalNodes>0 -1 558 0.0054244995</internalNodes><leafValues>-0.15042272 0.15972267</leafValues></_>
<_><internalNodes>0 -1 559 0.004005432</internalNodes><leafValues>0.031690203 -0.52851284</leafValues></_>
<_><internalNodes>0 -1 560 -0.0031356812</internalNodes><leafValues>-0.45254415 0.043788455</leafValues></_>
<_><internalNodes>0 -1 561 0.04122162</internalNodes><leafValues>-0.03982171 0.591506</leafValues></_>
<_><internalNodes>0 -1 562 -0.0061569214</internalNodes><leafValues>-0.54004145 0.040270917</leafValues></_>
<_><internalNodes>0 -1 563 0.0008010864</internalNodes><leafValues>-0.2037357 0.11519174</leafValues></_>
<_><internalNodes>0 -1 564 0.0014419556</internalNodes><leafValues>-0.113139085 0.19355758</leafValues></_>
<_><internalNodes>0 -1 565 -0.0765152</internalNodes><leafValues>-0.537663 0.03848323</leafValues></_>
<_><internalNodes>0 -1 566 -0.4623642</internalNodes><leafValues>0.43093112 -0.0587589</leafValues></_>
<_><internalNodes>0 -1 567 -0.043876648</internalNodes><leafValues>0.43594378 -0.050316174</leafValues></_>
<_><internalNodes>0 -1 568 0.040672302</internalNodes><leafValues>0.06663172 -0.34638017</leafValues></_>
<_><internalNodes>0 -1 569 -0.010551453</internalNodes><leafValues>0.25123405 -0.07444313</leafValues></_>
<_><internalNodes>0 -1 570 0.0025863647</internalNodes><leafValues>-0.19330776 0.11211057</leafValues></_>
<_><internalNodes>0 -1 571 0.004463196</internalNodes><leafValues>0.035063237 -0.5811816</leafValues></_>
<_><internalNodes>0 -1 572 0.019889832</internalNodes><leafValues>0.07207136 -0.25303364</leafValues></_>
<_><internalNodes>0 -1 573 -0.019935608</internalNodes><leafValues>-0.3554059 0.050849523</leafValues></_>
<_><internalNodes>0 -1 574 -0.021583557</internalNodes><leafValues>-0.32554784 0.050871465</leafValues></_>
<_><internalNodes>0 -1 575 -0.0017623901</internalNodes><leafValues>0.22988461 -0.09942194</leafValues></_>
<_><internalNodes>0 -1 576 0.003501892</internalNodes><leafValues>0.030428212 -0.63845605</leafValues></_>
<_><internalNodes>0 -1 577 0.09789276</internalNodes><leafValues>0.03778281 -0.45879656</leafValues></_>
<_><internalNodes>0 -1 578 -0.002494812</internalNodes><leafValues>-0.46174443 0.043853268</leafValues></_>
<_><internalNodes>0 -1 579 -0.015678406</internalNodes><leafValues>0.45461702 -0.057358418</leafValues></_>
<_><internalNodes>0 -1 580 0.005241394</internalNodes><leafValues>-0.09568081 0.20579989</leafValues></_>
<_><internalNodes>0 -1 581 0.0005722046</internalNodes><leafValues>-0.10327788 0.17850761</leafValues></_>
<_><internalNodes>0 -1 582 0.10608673</internalNodes><leafValues>-0.035696134 0.50788856</leafValues></_>
<_><internalNodes>0 -1 583 0.004371643</internalNodes><leafValues>0.038471144 -0.5054961</leafValues></_>
<_><internalNodes>0 -1 584 -0.00089263916</internalNodes><leafValues>0.15531151 -0.11835049</leafValues></_>
<_><internalNodes>0 -1 585 -0.00025177002</internalNodes><leafValues>0.115402825 -0.16644381</leafValues></_>
<_><internalNodes>0 -1 586 0.003730774</internalNodes><leafValues>0.037342664 -0.55236626</leafValues></_>
<_><internalNodes>0 -1 587 0.112724304</internalNodes><leafValues>-0.0777226 0.24547996</leafValues></_>
<_><internalNodes>0 -1 588 -0.04534149</internalNodes><leafValues>0.36856633 -0.042068325</leafValues></_>
<_><internalNodes>0 -1 589 -0.00016021729</internalNodes><leafValues>-0.22620958 0.06726054</leafValues></_>
<_><internalNodes>0 -1 590 0.0005722046</internalNodes><leafValues>-0.117213145 0.16773249</leafValues></_>
<_><internalNodes>0 -1 591 0.004737854</internalNodes><leafValues>0.034432545 -0.5339925</leafValues></_>
<_><internalNodes>0 -1 592 0.018836975</internalNodes><leafValues>-0.095624804 0.244347</leafValues></_>
<_><internalNodes>0 -1 593 0.004005432</internalNodes><leafValues>0.035793945 -0.4529624</leafValues></_>
<_><internalNodes>0 -1 594 -0.010871887</internalNodes><leafValues>-0.5904124 0.03055359</leafValues></_>
<_><internalNodes>0 -1 595 -0.02584076</internalNodes><leafValues>0.30053338 -0.05711061</leafValues></_>
<_><internalNodes>0 -1 596 -0.006340027</internalNodes><leafValues>-0.5926789 0.030018855</leafValues></_>
<_><internalNodes>0 -1 597 0.07170868</internalNodes><leafValues>-0.040087033 0.4319732</leafValues></_>
<_><internalNodes>0 -1 598 0.007118225</internalNodes><leafValues>0.027277436 -0.6560564</leafValues></_>
<_><internalNodes>0 -1 599 0.003364563</internalNodes><leafValues>-0.054761786 0.34922922</leafValues></_>
<_><internalNodes>0 -1 600 -0.0030441284</internalNodes><leafValues>-0.51559585 0.033656556</leafValues></_>
<_><internalNodes>0 -1 601 0.004005432</internalNodes><leafValues>0.09795115 -0.14892536</leafValues></_>
<_><internalNodes>0 -1 602 0.025794983</internalNodes><leafValues>-0.21393466 0.091430515</leafValues></_>
<_><internalNodes>0 -1 603 -0.08553314</internalNodes><leafValues>-0.3285177 0.05261655</leafValues></_>
<_><internalNodes>0 -1 604 0.0006637573</internalNodes><leafValues>-0.111641854 0.14353758</leafValues></_>
<_><internalNodes>0 -1 605 0.0066604614</internalNodes><leafValues>0.034616638 -0.5715272</leafValues></_>
<_><internalNodes>0 -1 606 0.4687729</internalNodes><leafValues>-0.040255245 0.454475</leafValues></_>
<_><internalNodes>0 -1 607 0.007484436</internalNodes><leafValues>-0.11285083 0.1600769</leafValues></_>
<_><internalNodes>0 -1 608 0.004463196</internalNodes><leafValues>0.04016426 -0.46557924</leafValues></_>
<_><internalNodes>0 -1 609 0.0018081665</internalNodes><leafValues>-0.088076055 0.2374938</leafValues></_>
<_><internalNodes>0 -1 610 0.0039596558</internalNodes><leafValues>-0.05063879 0.36217338</leafValues></_>
<_><internalNodes>0 -1 611 -0.22345734</internalNodes><leafValues>0.43918505 -0.033610843</leafValues></_>
<_><internalNodes>0 -1 612 -0.007255554</internalNodes><leafValues>-0.59911245 0.023811413</leafValues></_>
<_><internalNodes>0 -1 613 0.015449524</internalNodes><leafValues>-0.09831575 0.19749607</leafValues></_>
<_><internalNodes>0 -1 614 0.004966736</internalNodes><leafValues>-0.06761736 0.2490257</leafValues></_>
<_><internalNodes>0 -1 615 -0.107917786</internalNodes><leafValues>-0.5469004 0.02990686</leafValues></_>
<_><internalNodes>0 -1 616 -0.00038909912</internalNodes><leafValues>0.13413866 -0.12389817</leafValues></_>
<_><internalNodes>0 -1 617 -0.004096985</internalNodes><leafValues>-0.33108392 0.043307137</leafValues></_>
<_><internalNodes>0 -1 618 0.0044174194</internalNodes><leafValues>0.024309115 -0.5503098</leafValues></_>
<_><internalNodes>0 -1 619 0.0999527</internalNodes><leafValues>0.023859538 -0.66555303</leafValues></_>
<_><internalNodes>0 -1 620 0.016319275</internalNodes><leafValues>-0.06627342 0.29278785</leafValues></_>
<_><internalNodes>0 -1 621 -0.01915741</internalNodes><leafValues>-0.25216702 0.0769718</leafValues></_>
<_><internalNodes>0 -1 622 -0.012519836</internalNodes><leafValues>0.46394023 -0.035777245</leafValues></_>
<_><internalNodes>0 -1 623 0.041908264</internalNodes><leafValues>-0.049486436 0.27504754</leafValues></_>
<_><internalNodes>0 -1 624 0.020713806</internalNodes><leafValues>-0.05116297 0.26336733</leafValues></_>
<_><internalNodes>0 -1 625 -0.011146545</internalNodes><leafValues>-0.30462876 0.0722636</leafValues></_>
<_><internalNodes>0 -1 626 0.0033187866</internalNodes><leafValues>0.026866151 -0.5425858</leafValues></_>
<_><internalNodes>0 -1 627 0.010322571</internalNodes><leafValues>0.035111345 -0.37057167</leafValues></_>
<_><internalNodes>0 -1 628 0.032936096</internalNodes><leafValues>0.035951607 -0.59343785</leafValues></_>
<_><internalNodes>0 -1 629 0.010276794</internalNodes><leafValues>-0.14995153 0.12109034</leafValues></_>
<_><internalNodes>0 -1 630 0.0065689087</internalNodes><leafValues>0.03529827 -0.43365118</leafValues></_>
<_><internalNodes>0 -1 631 0.0007095337</internalNodes><leafValues>-0.107864976 0.12790796</leafValues></_>
<_><internalNodes>0 -1 632 -0.008766174</internalNodes><leafValues>0.16717184 -0.092591725</leafValues></_>
<_><internalNodes>0 -1 633 0.0143966675</internalNodes><leafValues>-0.047655787 0.31452578</leafValues></_>
<_><internalNodes>0 -1 634 -0.0048294067</internalNodes><leafValues>-0.5863698 0.028540552</leafValues></_>
<_><internalNodes>0 -1 635 -0.015907288</internalNodes><leafValues>0.4345377 -0.03279631</leafValues></_>
<_><internalNodes>0 -1 636 0.0033187866</internalNodes><leafValues>-0.109693035 0.16608228</leafValues></_>
<_><internalNodes>0 -1 637 0.0026779175</internalNodes><leafValues>0.04266913 -0.35847935</leafValues></_>
<_><internalNodes>0 -1 638 0.036460876</internalNodes><leafValues>-0.027329775 0.590897</leafValues></_>
<_><internalNodes>0 -1 639 -0.023963928</internalNodes><leafValues>-0.22343159 0.061755538</leafValues></_>
<_><internalNodes>0 -1 640 -0.018104553</internalNodes><leafValues>-0.5975037 0.02084784</leafValues></_>
<_><internalNodes>0 -1 641 0.014625549</internalNodes><leafValues>-0.04977817 0.35745436</leafValues></_>
<_><internalNodes>0 -1 642 -0.001121521</internalNodes><leafValues>-0.16461621 0.09724801</leafValues></_>
<_><internalNodes>0 -1 643 0.0035476685</internalNodes><leafValues>-0.13796984 0.10529874</leafValues></_>
<_><internalNodes>0 -1 644 0.0050582886</internalNodes><leafValues>0.020373333 -0.5948694</leafValues></_>
<_><internalNodes>0 -1 645 0.07312775</internalNodes><leafValues>0.026455488 -0.4991768</leafValues></_>
<_><internalNodes>0 -1 646 0.05001068</internalNodes><leafValues>0.021352533 -0.5605443</leafValues></_>
<_><internalNodes>0 -1 647 -0.0017166138</internalNodes><leafValues>-0.2901742 0.03805408</leafValues></_>
<_><internalNodes>0 -1 648 -0.005836487</internalNodes><leafValues>-0.42560825 0.02828778</leafValues></_>
<_><internalNodes>0 -1 649 0.021217346</internalNodes><leafValues>-0.06551678 0.23545727</leafValues></_>
<_><internalNodes>0 -1 650 -0.029960632</internalNodes><leafValues>0.52583355 -0.031695627</leafValues></_>
<_><internalNodes>0 -1 651 -0.006248474</internalNodes><leafValues>0.12134809 -0.10952862</leafValues></_>
<_><internalNodes>0 -1 652 0.00038909912</internalNodes><leafValues>0.07178863 -0.25243625</leafValues></_>
<_><internalNodes>0 -1 653 0.011741638</internalNodes><leafValues>0.02099375 -0.5921878</leafValues></_>
<_><internalNodes>0 -1 654 -0.0030899048</internalNodes><leafValues>-0.3746003 0.028984148</leafValues></_>
<_><internalNodes>0 -1 655 -0.010688782</internalNodes><leafValues>0.15798007 -0.100587144</leafValues></_>
<_><internalNodes>0 -1 656 0.004508972</internalNodes><leafValues>0.02474662 -0.53124607</leafValues></_>
<_><internalNodes>0 -1 657 0.0014877319</internalNodes><leafValues>-0.07284461 0.2415162</leafValues></_>
<_><internalNodes>0 -1 658 -0.004142761</internalNodes><leafValues>0.10266994 -0.113503195</leafValues></_>
<_><internalNodes>0 -1 659 0.5185318</internalNodes><leafValues>-0.039256703 0.36684892</leafValues></_>
<_><internalNodes>0 -1 660 -6.866455e-05</internalNodes><leafValues>-0.1578831 0.10346764</leafValues></_>
<_><internalNodes>0 -1 661 0.045387268</internalNodes><leafValues>0.03696216 -0.341561</leafValues></_>
<_><internalNodes>0 -1 662 -0.096839905</internalNodes><leafValues>-0.6340696 0.020303197</leafValues></_>
<_><internalNodes>0 -1 663 0.0238266</internalNodes><leafValues>-0.06466255 0.1870679</leafValues></_>
<_><internalNodes>0 -1 664 -0.05532074</internalNodes><leafValues>-0.64442056 0.017121792</leafValues></_>
<_><internalNodes>0 -1 665 0.002357483</internalNodes><leafValues>-0.06832716 0.20679948</leafValues></_>
<_><internalNodes>0 -1 666 0.0041885376</internalNodes><leafValues>0.04622231 -0.36269102</leafValues></_>
<_><internalNodes>0 -1 667 -0.004234314</internalNodes><leafValues>-0.4647268 0.023811921</leafValues></_>
<_><internalNodes>0 -1 668 0.005378723</internalNodes><leafValues>0.017072564 -0.6180839</leafValues></_>
<_><internalNodes>0 -1 669 0.0022201538</internalNodes><leafValues>-0.10085736 0.13972148</leafValues></_>
<_><internalNodes>0 -1 670 0.048591614</internalNodes><leafValues>-0.034576483 0.42167816</leafValues></_>
<_><internalNodes>0 -1 671 0.0002975464</internalNodes><leafValues>0.10907685 -0.14021367</leafValues></_>
<_><internalNodes>0 -1 672 -0.010185242</internalNodes><leafValues>0.16075705 -0.08079414</leafValues></_>
<_><internalNodes>0 -1 673 -0.013847351</internalNodes><leafValues>-0.5767049 0.025565034</leafValues></_>
<_><internalNodes>0 -1 674 0.002128601</internalNodes><leafValues>-0.08554753 0.20501468</leafValues></_>
<_><internalNodes>0 -1 675 -0.003868103</internalNodes><leafValues>0.16051763 -0.07520576</leafValues></_>
<_><internalNodes>0 -1 676 -0.0028152466</internalNodes><leafValues>0.25937065 -0.04972406</leafValues></_>
<_><internalNodes>0 -1 677 -0.04282379</internalNodes><leafValues>-0.4052829 0.0314039</leafValues></_>
<_><internalNodes>0 -1 678 -0.2969284</internalNodes><leafValues>0.6059566 -0.02343321</leafValues></_>
<_><internalNodes>0 -1 679 0.0070266724</internalNodes><leafValues>0.028709615 -0.48620594</leafValues></_>
<_><internalNodes>0 -1 680 -0.0056991577</internalNodes><leafValues>0.24308844 -0.06003298</leafValues></_>
<_><internalNodes>0 -1 681 0.012565613</internalNodes><leafValues>-0.057190046 0.1992585</leafValues></_>
<_><internalNodes>0 -1 682 0.018608093</internalNodes><leafValues>0.023799784 -0.6357727</leafValues></_>
<_><internalNodes>0 -1 683 -0.08905792</internalNodes><leafValues>0.3706649 -0.035656318</leafValues></_>
<_><internalNodes>0 -1 684 0.013435364</internalNodes><leafValues>0.023373641 -0.6053129</leafValues></_>
<_><internalNodes>0 -1 685 -0.0022659302</internalNodes><leafValues>-0.34842497 0.022272272</leafValues></_>
<_><internalNodes>0 -1 686 0.0027694702</internalNodes><leafValues>-0.14384384 0.09594211</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>222</maxWeakCount><stageThreshold>-2.747122</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 687 -0.050697327</internalNodes><leafValues>0.24960655 -0.3677539</leafValues></_>
<_><internalNodes>0 -1 688 0.021125793</internalNodes><leafValues>-0.47224617 0.15600777</leafValues></_>
<_><internalNodes>0 -1 689 0.004600525</internalNodes><leafValues>-0.28001526 0.22484879</leafValues></_>
<_><internalNodes>0 -1 690 0.006385803</internalNodes><leafValues>-0.27167088 0.21732223</leafValues></_>
<_><internalNodes>0 -1 691 -0.0034103394</internalNodes><leafValues>0.231095 -0.20384136</leafValues></_>
<_><internalNodes>0 -1 692 0.033302307</internalNodes><leafValues>-0.5157955 0.084141076</leafValues></_>
<_><internalNodes>0 -1 693 -0.0059280396</internalNodes><leafValues>0.19780733 -0.16868708</leafValues></_>
<_><internalNodes>0 -1 694 0.012382507</internalNodes><leafValues>-0.21329956 0.17851543</leafValues></_>
<_><internalNodes>0 -1 695 0.040489197</internalNodes><leafValues>0.060636017 -0.46302313</leafValues></_>
<_><internalNodes>0 -1 696 -0.00048065186</internalNodes><leafValues>0.13209647 -0.22607622</leafValues></_>
<_><internalNodes>0 -1 697 -0.013893127</internalNodes><leafValues>0.18353313 -0.13352716</leafValues></_>
<_><internalNodes>0 -1 698 0.06543732</internalNodes><leafValues>0.045840926 -0.632509</leafValues></_>
<_><internalNodes>0 -1 699 0.0012130737</internalNodes><leafValues>-0.14006487 0.15327156</leafValues></_>
<_><internalNodes>0 -1 700 -0.0042800903</internalNodes><leafValues>0.3173239 -0.074486926</leafValues></_>
<_><internalNodes>0 -1 701 0.0020828247</internalNodes><leafValues>-0.1701712 0.14276296</leafValues></_>
<_><internalNodes>0 -1 702 -0.0013504028</internalNodes><leafValues>-0.56409216 0.04917616</leafValues></_>
<_><internalNodes>0 -1 703 -0.004234314</internalNodes><leafValues>-0.6752133 0.04004243</leafValues></_>
<_><internalNodes>0 -1 704 0.0008010864</internalNodes><leafValues>-0.16773418 0.1501874</leafValues></_>
<_><internalNodes>0 -1 705 -0.06163788</internalNodes><leafValues>-0.40234312 0.06087793</leafValues></_>
<_><internalNodes>0 -1 706 0.004371643</internalNodes><leafValues>0.04073762 -0.5752802</leafValues></_>
<_><internalNodes>0 -1 707 0.004737854</internalNodes><leafValues>0.044578508 -0.5235818</leafValues></_>
<_><internalNodes>0 -1 708 0.0007095337</internalNodes><leafValues>-0.21962814 0.14850932</leafValues></_>
<_><internalNodes>0 -1 709 0.0039138794</internalNodes><leafValues>0.03860782 -0.49605158</leafValues></_>
<_><internalNodes>0 -1 710 0.03353119</internalNodes><leafValues>-0.09221937 0.235367</leafValues></_>
<_><internalNodes>0 -1 711 -0.03742218</internalNodes><leafValues>0.3808013 -0.044460546</leafValues></_>
<_><internalNodes>0 -1 712 -0.004371643</internalNodes><leafValues>-0.5006104 0.041219104</leafValues></_>
<_><internalNodes>0 -1 713 0.0043258667</internalNodes><leafValues>0.04045443 -0.44091675</leafValues></_>
<_><internalNodes>0 -1 714 -0.0066604614</internalNodes><leafValues>-0.57308745 0.028827287</leafValues></_>
<_><internalNodes>0 -1 715 0.00061798096</internalNodes><leafValues>-0.18109697 0.12825869</leafValues></_>
<_><internalNodes>0 -1 716 -0.29972076</internalNodes><leafValues>0.3224325 -0.055031117</leafValues></_>
<_><internalNodes>0 -1 717 0.0060195923</internalNodes><leafValues>-0.15417458 0.12400966</leafValues></_>
<_><internalNodes>0 -1 718 0.5905838</internalNodes><leafValues>-0.052209474 0.44556376</leafValues></_>
<_><internalNodes>0 -1 719 0.0036849976</internalNodes><leafValues>0.0367889 -0.5482559</leafValues></_>
<_><internalNodes>0 -1 720 -0.015586853</internalNodes><leafValues>0.37141687 -0.052904937</leafValues></_>
<_><internalNodes>0 -1 721 -0.034217834</internalNodes><leafValues>-0.5999146 0.032769106</leafValues></_>
<_><internalNodes>0 -1 722 -0.0020828247</internalNodes><leafValues>-0.4401539 0.036940016</leafValues></_>
<_><internalNodes>0 -1 723 0.001121521</internalNodes><leafValues>-0.10652619 0.15204556</leafValues></_>
<_><internalNodes>0 -1 724 0.0027694702</internalNodes><leafValues>0.03516595 -0.46743804</leafValues></_>
<_><internalNodes>0 -1 725 0.003364563</internalNodes><leafValues>-0.17110986 0.10644844</leafValues></_>
<_><internalNodes>0 -1 726 -0.0006637573</internalNodes><leafValues>0.1825274 -0.10741333</leafValues></_>
<_><internalNodes>0 -1 727 -0.006477356</internalNodes><leafValues>-0.5171329 0.031623997</leafValues></_>
<_><internalNodes>0 -1 728 -0.0022659302</internalNodes><leafValues>-0.38029543 0.0447785</leafValues></_>
<_><internalNodes>0 -1 729 0.1679306</internalNodes><leafValues>0.031551037 -0.395227</leafValues></_>
<_><internalNodes>0 -1 730 -0.012382507</internalNodes><leafValues>-0.28968394 0.049768567</leafValues></_>
<_><internalNodes>0 -1 731 -0.0025863647</internalNodes><leafValues>0.13053381 -0.17864294</leafValues></_>
<_><internalNodes>0 -1 732 -0.08049774</internalNodes><leafValues>-0.5034902 0.035897665</leafValues></_>
<_><internalNodes>0 -1 733 -0.059303284</internalNodes><leafValues>0.3110527 -0.06251068</leafValues></_>
<_><internalNodes>0 -1 734 0.01750946</internalNodes><leafValues>0.11700708 -0.16158561</leafValues></_>
<_><internalNodes>0 -1 735 -0.01599884</internalNodes><leafValues>0.18433261 -0.09445713</leafValues></_>
<_><internalNodes>0 -1 736 -0.10379791</internalNodes><leafValues>0.41469792 -0.04514131</leafValues></_>
<_><internalNodes>0 -1 737 0.03362274</internalNodes><leafValues>-0.048473295 0.34252265</leafValues></_>
<_><internalNodes>0 -1 738 0.00075531006</internalNodes><leafValues>-0.12065327 0.15781493</leafValues></_>
<_><internalNodes>0 -1 739 0.007209778</internalNodes><leafValues>0.03353054 -0.4703535</leafValues></_>
<_><internalNodes>0 -1 740 0.02570343</internalNodes><leafValues>-0.052481823 0.28151557</leafValues></_>
<_><internalNodes>0 -1 741 0.013389587</internalNodes><leafValues>0.033081234 -0.44779575</leafValues></_>
<_><internalNodes>0 -1 742 0.0056533813</internalNodes><leafValues>0.025556117 -0.66146886</leafValues></_>
<_><internalNodes>0 -1 743 -0.043052673</internalNodes><leafValues>0.25986987 -0.07364715</leafValues></_>
<_><internalNodes>0 -1 744 0.0020370483</internalNodes><leafValues>-0.07012644 0.22141154</leafValues></_>
<_><internalNodes>0 -1 745 0.013114929</internalNodes><leafValues>0.03352497 -0.49345323</leafValues></_>
<_><internalNodes>0 -1 746 2.2888184e-05</internalNodes><leafValues>0.08327954 -0.21989594</leafValues></_>
<_><internalNodes>0 -1 747 -0.002128601</internalNodes><leafValues>-0.32092434 0.04770228</leafValues></_>
<_><internalNodes>0 -1 748 0.0033187866</internalNodes><leafValues>0.02993125 -0.5544182</leafValues></_>
<_><internalNodes>0 -1 749 0.04245758</internalNodes><leafValues>0.036056858 -0.4232013</leafValues></_>
<_><internalNodes>0 -1 750 0.0022201538</internalNodes><leafValues>-0.08484361 0.1830465</leafValues></_>
<_><internalNodes>0 -1 751 0.00038909912</internalNodes><leafValues>-0.11377307 0.16348541</leafValues></_>
<_><internalNodes>0 -1 752 -0.0028152466</internalNodes><leafValues>-0.49021697 0.027234491</leafValues></_>
<_><internalNodes>0 -1 753 0.0149002075</internalNodes><leafValues>0.03442326 -0.46928975</leafValues></_>
<_><internalNodes>0 -1 754 0.0031356812</internalNodes><leafValues>0.028809717 -0.5749735</leafValues></_>
<_><internalNodes>0 -1 755 0.008857727</internalNodes><leafValues>-0.15391383 0.121097304</leafValues></_>
<_><internalNodes>0 -1 756 -0.00945282</internalNodes><leafValues>0.16181362 -0.08050323</leafValues></_>
<_><internalNodes>0 -1 757 -0.015815735</internalNodes><leafValues>0.3578167 -0.04409942</leafValues></_>
<_><internalNodes>0 -1 758 0.0062942505</internalNodes><leafValues>0.03057447 -0.638608</leafValues></_>
<_><internalNodes>0 -1 759 0.0036849976</internalNodes><leafValues>-0.054187607 0.2731363</leafValues></_>
<_><internalNodes>0 -1 760 0.0044174194</internalNodes><leafValues>-0.28544322 0.08311162</leafValues></_>
<_><internalNodes>0 -1 761 -0.0066604614</internalNodes><leafValues>-0.36625683 0.035858564</leafValues></_>
<_><internalNodes>0 -1 762 -0.08223724</internalNodes><leafValues>-0.40062675 0.036349174</leafValues></_>
<_><internalNodes>0 -1 763 0.011695862</internalNodes><leafValues>-0.18834613 0.08596171</leafValues></_>
<_><internalNodes>0 -1 764 -0.19109344</internalNodes><leafValues>0.46602985 -0.032673698</leafValues></_>
<_><internalNodes>0 -1 765 -0.00025177002</internalNodes><leafValues>0.08342823 -0.1768455</leafValues></_>
<_><internalNodes>0 -1 766 0.0021743774</internalNodes><leafValues>0.02241188 -0.5122624</leafValues></_>
<_><internalNodes>0 -1 767 -0.0020370483</internalNodes><leafValues>0.17813161 -0.08832314</leafValues></_>
<_><internalNodes>0 -1 768 0.002128601</internalNodes><leafValues>0.034911606 -0.41208342</leafValues></_>
<_><internalNodes>0 -1 769 0.00038909912</internalNodes><leafValues>-0.17867164 0.102000214</leafValues></_>
<_><internalNodes>0 -1 770 0.004966736</internalNodes><leafValues>-0.11032719 0.16420496</leafValues></_>
<_><internalNodes>0 -1 771 0.0052871704</internalNodes><leafValues>-0.08506683 0.19238184</leafValues></_>
<_><internalNodes>0 -1 772 -0.011741638</internalNodes><leafValues>0.17876703 -0.089359455</leafValues></_>
<_><internalNodes>0 -1 773 0.0073013306</internalNodes><leafValues>0.025925089 -0.58178633</leafValues></_>
<_><internalNodes>0 -1 774 0.007621765</internalNodes><leafValues>0.021873912 -0.59544677</leafValues></_>
<_><internalNodes>0 -1 775 0.0031814575</internalNodes><leafValues>-0.15105544 0.090580985</leafValues></_>
<_><internalNodes>0 -1 776 -0.0056533813</internalNodes><leafValues>-0.429945 0.030871809</leafValues></_>
<_><internalNodes>0 -1 777 0.007896423</internalNodes><leafValues>-0.05277302 0.30947533</leafValues></_>
<_><internalNodes>0 -1 778 -0.00844574</internalNodes><leafValues>-0.4690008 0.035882853</leafValues></_>
<_><internalNodes>0 -1 779 -0.053855896</internalNodes><leafValues>0.40352827 -0.040636912</leafValues></_>
<_><internalNodes>0 -1 780 -0.0032730103</internalNodes><leafValues>0.16249558 -0.10325812</leafValues></_>
<_><internalNodes>0 -1 781 0.014030457</internalNodes><leafValues>-0.14742045 0.100542516</leafValues></_>
<_><internalNodes>0 -1 782 -0.012199402</internalNodes><leafValues>0.50193775 -0.033867087</leafValues></_>
<_><internalNodes>0 -1 783 0.04625702</internalNodes><leafValues>0.049870346 -0.33378944</leafValues></_>
<_><internalNodes>0 -1 784 -0.0057907104</internalNodes><leafValues>-0.52577907 0.02635345</leafValues></_>
<_><internalNodes>0 -1 785 0.00075531006</internalNodes><leafValues>-0.06547021 0.23221849</leafValues></_>
<_><internalNodes>0 -1 786 0.0031814575</internalNodes><leafValues>0.031678334 -0.55034167</leafValues></_>
<_><internalNodes>0 -1 787 0.0020370483</internalNodes><leafValues>-0.059677012 0.24496256</leafValues></_>
<_><internalNodes>0 -1 788 0.043693542</internalNodes><leafValues>0.04366346 -0.38833094</leafValues></_>
<_><internalNodes>0 -1 789 -0.01663971</internalNodes><leafValues>-0.6139507 0.019657886</leafValues></_>
<_><internalNodes>0 -1 790 0.0028152466</internalNodes><leafValues>0.035161983 -0.35578138</leafValues></_>
<_><internalNodes>0 -1 791 -0.012016296</internalNodes><leafValues>-0.44894826 0.028800916</leafValues></_>
<_><internalNodes>0 -1 792 -0.0051956177</internalNodes><leafValues>-0.30765143 0.048243638</leafValues></_>
<_><internalNodes>0 -1 793 -0.0014419556</internalNodes><leafValues>0.11688129 -0.110282965</leafValues></_>
<_><internalNodes>0 -1 794 -0.007621765</internalNodes><leafValues>-0.54614025 0.02342765</leafValues></_>
<_><internalNodes>0 -1 795 -0.04763031</internalNodes><leafValues>0.6089009 -0.027016087</leafValues></_>
<_><internalNodes>0 -1 796 -0.0034561157</internalNodes><leafValues>0.27172354 -0.044937905</leafValues></_>
<_><internalNodes>0 -1 797 -0.0006637573</internalNodes><leafValues>0.14694989 -0.08591692</leafValues></_>
<_><internalNodes>0 -1 798 0.017921448</internalNodes><leafValues>-0.06679989 0.21725452</leafValues></_>
<_><internalNodes>0 -1 799 -0.01613617</internalNodes><leafValues>-0.3052501 0.04570913</leafValues></_>
<_><internalNodes>0 -1 800 0.0059280396</internalNodes><leafValues>0.020295484 -0.61537194</leafValues></_>
<_><internalNodes>0 -1 801 0.011650085</internalNodes><leafValues>0.02812267 -0.43390468</leafValues></_>
<_><internalNodes>0 -1 802 -0.001625061</internalNodes><leafValues>-0.46815193 0.022337446</leafValues></_>
<_><internalNodes>0 -1 803 -0.00894928</internalNodes><leafValues>0.26462173 -0.055901896</leafValues></_>
<_><internalNodes>0 -1 804 -0.0056533813</internalNodes><leafValues>0.13097084 -0.11394358</leafValues></_>
<_><internalNodes>0 -1 805 0.012428284</internalNodes><leafValues>-0.042375356 0.32045516</leafValues></_>
<_><internalNodes>0 -1 806 0.1801529</internalNodes><leafValues>-0.018090867 0.6261239</leafValues></_>
<_><internalNodes>0 -1 807 0.004005432</internalNodes><leafValues>-0.054057807 0.19603899</leafValues></_>
<_><internalNodes>0 -1 808 0.0046463013</internalNodes><leafValues>0.03758092 -0.4042488</leafValues></_>
<_><internalNodes>0 -1 809 0.0018997192</internalNodes><leafValues>0.058210365 -0.30429888</leafValues></_>
<_><internalNodes>0 -1 810 -0.004875183</internalNodes><leafValues>-0.4076937 0.028972676</leafValues></_>
<_><internalNodes>0 -1 811 0.02002716</internalNodes><leafValues>0.02734543 -0.553123</leafValues></_>
<_><internalNodes>0 -1 812 0.0035934448</internalNodes><leafValues>-0.09578563 0.16381705</leafValues></_>
<_><internalNodes>0 -1 813 -0.023277283</internalNodes><leafValues>0.25096866 -0.061364543</leafValues></_>
<_><internalNodes>0 -1 814 -0.00048065186</internalNodes><leafValues>-0.19200002 0.07463018</leafValues></_>
<_><internalNodes>0 -1 815 0.0020828247</internalNodes><leafValues>-0.0639166 0.23254839</leafValues></_>
<_><internalNodes>0 -1 816 0.18871307</internalNodes><leafValues>0.03221154 -0.4048398</leafValues></_>
<_><internalNodes>0 -1 817 0.001991272</internalNodes><leafValues>-0.17000613 0.07456494</leafValues></_>
<_><internalNodes>0 -1 818 -0.008216858</internalNodes><leafValues>0.15775716 -0.08075134</leafValues></_>
<_><internalNodes>0 -1 819 0.005378723</internalNodes><leafValues>-0.10784045 0.10013633</leafValues></_>
<_><internalNodes>0 -1 820 0.08690643</internalNodes><leafValues>0.028838873 -0.4450077</leafValues></_>
<_><internalNodes>0 -1 821 0.030189514</internalNodes><leafValues>-0.037959468 0.41900355</leafValues></_>
<_><internalNodes>0 -1 822 0.026252747</internalNodes><leafValues>-0.04875609 0.21118486</leafValues></_>
<_><internalNodes>0 -1 823 0.07898712</internalNodes><leafValues>0.03973909 -0.33455613</leafValues></_>
<_><internalNodes>0 -1 824 -0.09093475</internalNodes><leafValues>-0.5226311 0.021152768</leafValues></_>
<_><internalNodes>0 -1 825 -0.042915344</internalNodes><leafValues>-0.7369069 0.01642947</leafValues></_>
<_><internalNodes>0 -1 826 -0.033210754</internalNodes><leafValues>-0.31288803 0.04173674</leafValues></_>
<_><internalNodes>0 -1 827 -0.0062026978</internalNodes><leafValues>-0.67054445 0.016862148</leafValues></_>
<_><internalNodes>0 -1 828 -0.0029525757</internalNodes><leafValues>-0.3880228 0.025873251</leafValues></_>
<_><internalNodes>0 -1 829 -0.013252258</internalNodes><leafValues>-0.27021408 0.046625894</leafValues></_>
<_><internalNodes>0 -1 830 -0.0027236938</internalNodes><leafValues>0.12915502 -0.09618981</leafValues></_>
<_><internalNodes>0 -1 831 -0.023277283</internalNodes><leafValues>0.3665614 -0.03531025</leafValues></_>
<_><internalNodes>0 -1 832 0.00048065186</internalNodes><leafValues>-0.07396606 0.15249564</leafValues></_>
<_><internalNodes>0 -1 833 0.0047836304</internalNodes><leafValues>0.042393945 -0.30122203</leafValues></_>
<_><internalNodes>0 -1 834 -0.0065689087</internalNodes><leafValues>-0.31285614 0.04381683</leafValues></_>
<_><internalNodes>0 -1 835 0.0035934448</internalNodes><leafValues>0.02759079 -0.41094062</leafValues></_>
<_><internalNodes>0 -1 836 0.00034332275</internalNodes><leafValues>-0.103871085 0.12378111</leafValues></_>
<_><internalNodes>0 -1 837 0.005241394</internalNodes><leafValues>-0.07743161 0.17046599</leafValues></_>
<_><internalNodes>0 -1 838 0.05532074</internalNodes><leafValues>0.023814222 -0.551476</leafValues></_>
<_><internalNodes>0 -1 839 0.018013</internalNodes><leafValues>-0.028799357 0.44252062</leafValues></_>
<_><internalNodes>0 -1 840 -6.866455e-05</internalNodes><leafValues>-0.21407034 0.06636434</leafValues></_>
<_><internalNodes>0 -1 841 -0.0033187866</internalNodes><leafValues>0.39034244 -0.03259224</leafValues></_>
<_><internalNodes>0 -1 842 0.039985657</internalNodes><leafValues>0.020138245 -0.68762976</leafValues></_>
<_><internalNodes>0 -1 843 0.013069153</internalNodes><leafValues>-0.05757839 0.24652237</leafValues></_>
<_><internalNodes>0 -1 844 -0.005973816</internalNodes><leafValues>0.23233546 -0.059946597</leafValues></_>
<_><internalNodes>0 -1 845 -0.09445953</internalNodes><leafValues>-0.27193066 0.04463074</leafValues></_>
<_><internalNodes>0 -1 846 0.0010757446</internalNodes><leafValues>-0.11751407 0.11365291</leafValues></_>
<_><internalNodes>0 -1 847 0.0031814575</internalNodes><leafValues>0.03090947 -0.46758205</leafValues></_>
<_><internalNodes>0 -1 848 0.038383484</internalNodes><leafValues>0.028940426 -0.44951186</leafValues></_>
<_><internalNodes>0 -1 849 0.026252747</internalNodes><leafValues>0.03286031 -0.43696505</leafValues></_>
<_><internalNodes>0 -1 850 0.0032730103</internalNodes><leafValues>0.036874548 -0.34519154</leafValues></_>
<_><internalNodes>0 -1 851 0.09679413</internalNodes><leafValues>0.014304323 -0.77694565</leafValues></_>
<_><internalNodes>0 -1 852 0.007347107</internalNodes><leafValues>0.017222675 -0.48822045</leafValues></_>
<_><internalNodes>0 -1 853 -0.006843567</internalNodes><leafValues>-0.5417742 0.018936405</leafValues></_>
<_><internalNodes>0 -1 854 0.003501892</internalNodes><leafValues>-0.06177659 0.2081433</leafValues></_>
<_><internalNodes>0 -1 855 0.016685486</internalNodes><leafValues>0.022485439 -0.4608378</leafValues></_>
<_><internalNodes>0 -1 856 0.028633118</internalNodes><leafValues>0.04221636 -0.3742994</leafValues></_>
<_><internalNodes>0 -1 857 0.002861023</internalNodes><leafValues>-0.07854944 0.16541012</leafValues></_>
<_><internalNodes>0 -1 858 -6.866455e-05</internalNodes><leafValues>-0.14492798 0.06954442</leafValues></_>
<_><internalNodes>0 -1 859 0.0038223267</internalNodes><leafValues>-0.08338702 0.12562333</leafValues></_>
<_><internalNodes>0 -1 860 -0.0067977905</internalNodes><leafValues>-0.4777428 0.028405804</leafValues></_>
<_><internalNodes>0 -1 861 0.00048065186</internalNodes><leafValues>-0.14798252 0.09644054</leafValues></_>
<_><internalNodes>0 -1 862 0.0043258667</internalNodes><leafValues>0.026745373 -0.4098686</leafValues></_>
<_><internalNodes>0 -1 863 -0.003730774</internalNodes><leafValues>-0.3853589 0.030373361</leafValues></_>
<_><internalNodes>0 -1 864 -0.07170868</internalNodes><leafValues>-0.5899639 0.017710602</leafValues></_>
<_><internalNodes>0 -1 865 -0.08489227</internalNodes><leafValues>-0.7973431 0.013029184</leafValues></_>
<_><internalNodes>0 -1 866 0.0061569214</internalNodes><leafValues>0.017389713 -0.49774992</leafValues></_>
<_><internalNodes>0 -1 867 -0.005607605</internalNodes><leafValues>0.15720582 -0.0858031</leafValues></_>
<_><internalNodes>0 -1 868 0.0017623901</internalNodes><leafValues>-0.115309075 0.105625</leafValues></_>
<_><internalNodes>0 -1 869 0.0009384155</internalNodes><leafValues>-0.049757767 0.20700341</leafValues></_>
<_><internalNodes>0 -1 870 -0.0060653687</internalNodes><leafValues>0.29801214 -0.039211985</leafValues></_>
<_><internalNodes>0 -1 871 0.015174866</internalNodes><leafValues>-0.039919566 0.35994253</leafValues></_>
<_><internalNodes>0 -1 872 0.004875183</internalNodes><leafValues>0.021481795 -0.6186488</leafValues></_>
<_><internalNodes>0 -1 873 0.110206604</internalNodes><leafValues>-0.042308357 0.32370773</leafValues></_>
<_><internalNodes>0 -1 874 -0.005973816</internalNodes><leafValues>-0.47496173 0.026876114</leafValues></_>
<_><internalNodes>0 -1 875 0.004737854</internalNodes><leafValues>0.021646889 -0.5210658</leafValues></_>
<_><internalNodes>0 -1 876 0.0030899048</internalNodes><leafValues>0.02609736 -0.35587424</leafValues></_>
<_><internalNodes>0 -1 877 0.0070724487</internalNodes><leafValues>-0.02423968 0.5157918</leafValues></_>
<_><internalNodes>0 -1 878 -0.023506165</internalNodes><leafValues>0.2560623 -0.05139669</leafValues></_>
<_><internalNodes>0 -1 879 0.057518005</internalNodes><leafValues>-0.029571952 0.4295422</leafValues></_>
<_><internalNodes>0 -1 880 0.0036849976</internalNodes><leafValues>-0.048899885 0.26448432</leafValues></_>
<_><internalNodes>0 -1 881 -0.0029525757</internalNodes><leafValues>0.21385014 -0.053662803</leafValues></_>
<_><internalNodes>0 -1 882 0.015266418</internalNodes><leafValues>0.018940363 -0.59302425</leafValues></_>
<_><internalNodes>0 -1 883 0.02519989</internalNodes><leafValues>0.058453254 -0.24088888</leafValues></_>
<_><internalNodes>0 -1 884 -0.0067977905</internalNodes><leafValues>-0.5107693 0.020953797</leafValues></_>
<_><internalNodes>0 -1 885 0.0039596558</internalNodes><leafValues>-0.12240324 0.081032164</leafValues></_>
<_><internalNodes>0 -1 886 -0.0026779175</internalNodes><leafValues>0.18173867 -0.071573645</leafValues></_>
<_><internalNodes>0 -1 887 0.0052871704</internalNodes><leafValues>0.032522146 -0.35476407</leafValues></_>
<_><internalNodes>0 -1 888 0.001121521</internalNodes><leafValues>-0.057998493 0.2038731</leafValues></_>
<_><internalNodes>0 -1 889 -0.06877899</internalNodes><leafValues>-0.84471184 0.013012447</leafValues></_>
<_><internalNodes>0 -1 890 0.012107849</internalNodes><leafValues>0.02727155 -0.33170328</leafValues></_>
<_><internalNodes>0 -1 891 0.0022201538</internalNodes><leafValues>-0.12744048 0.1272282</leafValues></_>
<_><internalNodes>0 -1 892 -0.08200836</internalNodes><leafValues>0.3347331 -0.036903523</leafValues></_>
<_><internalNodes>0 -1 893 0.0017623901</internalNodes><leafValues>-0.032377534 0.33361855</leafValues></_>
<_><internalNodes>0 -1 894 0.015724182</internalNodes><leafValues>-0.07799341 0.14518124</leafValues></_>
<_><internalNodes>0 -1 895 0.025566101</internalNodes><leafValues>0.026340192 -0.46666086</leafValues></_>
<_><internalNodes>0 -1 896 -0.0017623901</internalNodes><leafValues>-0.4849142 0.022333091</leafValues></_>
<_><internalNodes>0 -1 897 0.027305603</internalNodes><leafValues>-0.102515444 0.10292532</leafValues></_>
<_><internalNodes>0 -1 898 -0.02254486</internalNodes><leafValues>-0.64164275 0.013581629</leafValues></_>
<_><internalNodes>0 -1 899 0.047218323</internalNodes><leafValues>-0.031136014 0.39780653</leafValues></_>
<_><internalNodes>0 -1 900 0.0008010864</internalNodes><leafValues>-0.100219354 0.105325826</leafValues></_>
<_><internalNodes>0 -1 901 -0.0049209595</internalNodes><leafValues>-0.27219176 0.040137827</leafValues></_>
<_><internalNodes>0 -1 902 -0.009727478</internalNodes><leafValues>-0.5606574 0.019202176</leafValues></_>
<_><internalNodes>0 -1 903 0.0015792847</internalNodes><leafValues>0.032756925 -0.3231129</leafValues></_>
<_><internalNodes>0 -1 904 -0.027030945</internalNodes><leafValues>-0.66556436 0.016815651</leafValues></_>
<_><internalNodes>0 -1 905 -0.015815735</internalNodes><leafValues>0.18821529 -0.082626686</leafValues></_>
<_><internalNodes>0 -1 906 -0.35282135</internalNodes><leafValues>0.43394023 -0.030654421</leafValues></_>
<_><internalNodes>0 -1 907 0.010231018</internalNodes><leafValues>-0.11818356 0.13028426</leafValues></_>
<_><internalNodes>0 -1 908 -0.0009384155</internalNodes><leafValues>0.14313427 -0.08575904</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>261</maxWeakCount><stageThreshold>-2.3645935</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 909 -0.015266418</internalNodes><leafValues>0.2585148 -0.32860184</leafValues></_>
<_><internalNodes>0 -1 910 -0.004005432</internalNodes><leafValues>0.22794205 -0.289906</leafValues></_>
<_><internalNodes>0 -1 911 0.02785492</internalNodes><leafValues>-0.34818614 0.17545442</leafValues></_>
<_><internalNodes>0 -1 912 0.02433014</internalNodes><leafValues>-0.27528366 0.20154789</leafValues></_>
<_><internalNodes>0 -1 913 0.0051498413</internalNodes><leafValues>-0.27943012 0.17481506</leafValues></_>
<_><internalNodes>0 -1 914 -0.002357483</internalNodes><leafValues>0.20045725 -0.2188556</leafValues></_>
<_><internalNodes>0 -1 915 0.015083313</internalNodes><leafValues>-0.20282571 0.19276878</leafValues></_>
<_><internalNodes>0 -1 916 0.01915741</internalNodes><leafValues>-0.32457218 0.09967847</leafValues></_>
<_><internalNodes>0 -1 917 0.015449524</internalNodes><leafValues>-0.18048325 0.19518632</leafValues></_>
<_><internalNodes>0 -1 918 -0.003364563</internalNodes><leafValues>-0.3074494 0.096158</leafValues></_>
<_><internalNodes>0 -1 919 0.03362274</internalNodes><leafValues>-0.11748774 0.17769656</leafValues></_>
<_><internalNodes>0 -1 920 -0.0024490356</internalNodes><leafValues>-0.3413853 0.065268435</leafValues></_>
<_><internalNodes>0 -1 921 -0.0006637573</internalNodes><leafValues>0.15607074 -0.16310416</leafValues></_>
<_><internalNodes>0 -1 922 -2.2888184e-05</internalNodes><leafValues>0.07770385 -0.31549385</leafValues></_>
<_><internalNodes>0 -1 923 0.005241394</internalNodes><leafValues>-0.07003548 0.33316144</leafValues></_>
<_><internalNodes>0 -1 924 0.0018997192</internalNodes><leafValues>-0.11173237 0.18563573</leafValues></_>
<_><internalNodes>0 -1 925 0.0067977905</internalNodes><leafValues>0.048050594 -0.45795822</leafValues></_>
<_><internalNodes>0 -1 926 -0.0054244995</internalNodes><leafValues>-0.41774634 0.055392053</leafValues></_>
<_><internalNodes>0 -1 927 0.0047836304</internalNodes><leafValues>0.03652097 -0.52011293</leafValues></_>
<_><internalNodes>0 -1 928 0.00089263916</internalNodes><leafValues>-0.18016319 0.11963832</leafValues></_>
<_><internalNodes>0 -1 929 -0.007850647</internalNodes><leafValues>-0.42473695 0.047882568</leafValues></_>
<_><internalNodes>0 -1 930 -0.0032730103</internalNodes><leafValues>0.09508802 -0.22061907</leafValues></_>
<_><internalNodes>0 -1 931 -0.04232025</internalNodes><leafValues>0.22498842 -0.084863745</leafValues></_>
<_><internalNodes>0 -1 932 0.0034561157</internalNodes><leafValues>0.032464415 -0.529888</leafValues></_>
<_><internalNodes>0 -1 933 0.012931824</internalNodes><leafValues>0.03517377 -0.45190725</leafValues></_>
<_><internalNodes>0 -1 934 -0.010414124</internalNodes><leafValues>-0.31211632 0.059016347</leafValues></_>
<_><internalNodes>0 -1 935 0.11391449</internalNodes><leafValues>0.030175725 -0.50752556</leafValues></_>
<_><internalNodes>0 -1 936 -0.014167786</internalNodes><leafValues>0.22574136 -0.07628786</leafValues></_>
<_><internalNodes>0 -1 937 -0.027397156</internalNodes><leafValues>-0.38808852 0.036455188</leafValues></_>
<_><internalNodes>0 -1 938 -0.0032730103</internalNodes><leafValues>-0.5328569 0.036455043</leafValues></_>
<_><internalNodes>0 -1 939 0.00020599365</internalNodes><leafValues>-0.22441545 0.07997742</leafValues></_>
<_><internalNodes>0 -1 940 0.03087616</internalNodes><leafValues>0.07126634 -0.22526847</leafValues></_>
<_><internalNodes>0 -1 941 -0.0071640015</internalNodes><leafValues>-0.6618784 0.024869172</leafValues></_>
<_><internalNodes>0 -1 942 -0.002861023</internalNodes><leafValues>0.27971134 -0.06411401</leafValues></_>
<_><internalNodes>0 -1 943 0.01663971</internalNodes><leafValues>-0.090324655 0.2661999</leafValues></_>
<_><internalNodes>0 -1 944 0.0044174194</internalNodes><leafValues>0.037161637 -0.48876104</leafValues></_>
<_><internalNodes>0 -1 945 -0.029182434</internalNodes><leafValues>0.22577581 -0.072254024</leafValues></_>
<_><internalNodes>0 -1 946 0.017189026</internalNodes><leafValues>0.051690847 -0.33684352</leafValues></_>
<_><internalNodes>0 -1 947 -0.0009841919</internalNodes><leafValues>0.17794064 -0.09280353</leafValues></_>
<_><internalNodes>0 -1 948 -0.03124237</internalNodes><leafValues>-0.4296362 0.046435393</leafValues></_>
<_><internalNodes>0 -1 949 0.0039138794</internalNodes><leafValues>0.036091838 -0.45575818</leafValues></_>
<_><internalNodes>0 -1 950 -0.012336731</internalNodes><leafValues>-0.4031722 0.03782153</leafValues></_>
<_><internalNodes>0 -1 951 0.0035934448</internalNodes><leafValues>0.021064239 -0.6217026</leafValues></_>
<_><internalNodes>0 -1 952 0.006248474</internalNodes><leafValues>0.024814004 -0.56200975</leafValues></_>
<_><internalNodes>0 -1 953 -0.0028152466</internalNodes><leafValues>0.22122104 -0.07081301</leafValues></_>
<_><internalNodes>0 -1 954 -0.03490448</internalNodes><leafValues>0.2998678 -0.053572796</leafValues></_>
<_><internalNodes>0 -1 955 -0.029319763</internalNodes><leafValues>0.34628853 -0.040274877</leafValues></_>
<_><internalNodes>0 -1 956 -0.0039596558</internalNodes><leafValues>0.09439286 -0.17754614</leafValues></_>
<_><internalNodes>0 -1 957 0.0013046265</internalNodes><leafValues>-0.17478824 0.10912527</leafValues></_>
<_><internalNodes>0 -1 958 -0.18679047</internalNodes><leafValues>0.31490877 -0.054438684</leafValues></_>
<_><internalNodes>0 -1 959 0.034355164</internalNodes><leafValues>-0.039824493 0.37372464</leafValues></_>
<_><internalNodes>0 -1 960 -0.010047913</internalNodes><leafValues>0.28344765 -0.06470832</leafValues></_>
<_><internalNodes>0 -1 961 0.0073013306</internalNodes><leafValues>0.035753205 -0.48517168</leafValues></_>
<_><internalNodes>0 -1 962 0.11048126</internalNodes><leafValues>-0.04863455 0.32875058</leafValues></_>
<_><internalNodes>0 -1 963 0.0022659302</internalNodes><leafValues>-0.061802775 0.23191364</leafValues></_>
<_><internalNodes>0 -1 964 0.0044174194</internalNodes><leafValues>0.030455709 -0.5528468</leafValues></_>
<_><internalNodes>0 -1 965 -0.0019454956</internalNodes><leafValues>0.18426976 -0.12032634</leafValues></_>
<_><internalNodes>0 -1 966 -0.0030899048</internalNodes><leafValues>-0.48708037 0.030689234</leafValues></_>
<_><internalNodes>0 -1 967 0.0065689087</internalNodes><leafValues>0.043662492 -0.24942414</leafValues></_>
<_><internalNodes>0 -1 968 -0.0059280396</internalNodes><leafValues>-0.42539582 0.034932867</leafValues></_>
<_><internalNodes>0 -1 969 0.0067977905</internalNodes><leafValues>0.018207647 -0.71521074</leafValues></_>
<_><internalNodes>0 -1 970 0.020759583</internalNodes><leafValues>-0.08266261 0.15642333</leafValues></_>
<_><internalNodes>0 -1 971 -0.033988953</internalNodes><leafValues>0.33969226 -0.053830627</leafValues></_>
<_><internalNodes>0 -1 972 0.029640198</internalNodes><leafValues>-0.041629665 0.3700293</leafValues></_>
<_><internalNodes>0 -1 973 0.029914856</internalNodes><leafValues>-0.053336285 0.26570857</leafValues></_>
<_><internalNodes>0 -1 974 -0.012107849</internalNodes><leafValues>0.21224104 -0.061664816</leafValues></_>
<_><internalNodes>0 -1 975 0.0043258667</internalNodes><leafValues>0.026294943 -0.59949154</leafValues></_>
<_><internalNodes>0 -1 976 -0.02332306</internalNodes><leafValues>-0.2342557 0.06304643</leafValues></_>
<_><internalNodes>0 -1 977 0.07926178</internalNodes><leafValues>0.03157635 -0.4826825</leafValues></_>
<_><internalNodes>0 -1 978 -0.0024032593</internalNodes><leafValues>0.2149925 -0.065188035</leafValues></_>
<_><internalNodes>0 -1 979 0.001121521</internalNodes><leafValues>-0.15643479 0.09350261</leafValues></_>
<_><internalNodes>0 -1 980 0.0041885376</internalNodes><leafValues>0.022945557 -0.5487211</leafValues></_>
<_><internalNodes>0 -1 981 0.005470276</internalNodes><leafValues>0.028767874 -0.4376682</leafValues></_>
<_><internalNodes>0 -1 982 -0.0035476685</internalNodes><leafValues>-0.4929584 0.027493749</leafValues></_>
<_><internalNodes>0 -1 983 -0.10004425</internalNodes><leafValues>-0.48550195 0.027099539</leafValues></_>
<_><internalNodes>0 -1 984 0.017692566</internalNodes><leafValues>-0.08212846 0.17180608</leafValues></_>
<_><internalNodes>0 -1 985 -0.03211212</internalNodes><leafValues>0.22410676 -0.0555872</leafValues></_>
<_><internalNodes>0 -1 986 0.009407043</internalNodes><leafValues>-0.0978828 0.15099993</leafValues></_>
<_><internalNodes>0 -1 987 -0.0043258667</internalNodes><leafValues>0.2059602 -0.062189247</leafValues></_>
<_><internalNodes>0 -1 988 -0.007850647</internalNodes><leafValues>0.11331061 -0.11157946</leafValues></_>
<_><internalNodes>0 -1 989 2.2888184e-05</internalNodes><leafValues>0.06938509 -0.21537063</leafValues></_>
<_><internalNodes>0 -1 990 0.020622253</internalNodes><leafValues>-0.05406534 0.27824447</leafValues></_>
<_><internalNodes>0 -1 991 -0.058662415</internalNodes><leafValues>-0.3455174 0.04061655</leafValues></_>
<_><internalNodes>0 -1 992 0.0035476685</internalNodes><leafValues>0.033647973 -0.4109222</leafValues></_>
<_><internalNodes>0 -1 993 0.0036849976</internalNodes><leafValues>0.032560688 -0.38749427</leafValues></_>
<_><internalNodes>0 -1 994 0.062187195</internalNodes><leafValues>0.024011405 -0.5639559</leafValues></_>
<_><internalNodes>0 -1 995 -0.0013046265</internalNodes><leafValues>0.15527494 -0.09364958</leafValues></_>
<_><internalNodes>0 -1 996 0.042274475</internalNodes><leafValues>-0.056474682 0.24025452</leafValues></_>
<_><internalNodes>0 -1 997 -0.011054993</internalNodes><leafValues>0.17962626 -0.06528056</leafValues></_>
<_><internalNodes>0 -1 998 0.0057907104</internalNodes><leafValues>0.02565003 -0.45861173</leafValues></_>
<_><internalNodes>0 -1 999 -0.0135269165</internalNodes><leafValues>0.23685326 -0.05824263</leafValues></_>
<_><internalNodes>0 -1 1000 0.0022201538</internalNodes><leafValues>0.026657715 -0.49217543</leafValues></_>
<_><internalNodes>0 -1 1001 -0.0026779175</internalNodes><leafValues>-0.17187971 0.07523921</leafValues></_>
<_><internalNodes>0 -1 1002 -0.0027236938</internalNodes><leafValues>-0.35140115 0.029407483</leafValues></_>
<_><internalNodes>0 -1 1003 -0.007347107</internalNodes><leafValues>0.38242373 -0.03028452</leafValues></_>
<_><internalNodes>0 -1 1004 -0.0005722046</internalNodes><leafValues>0.13165736 -0.074676886</leafValues></_>
<_><internalNodes>0 -1 1005 0.0014419556</internalNodes><leafValues>-0.22264509 0.058527265</leafValues></_>
<_><internalNodes>0 -1 1006 -0.010368347</internalNodes><leafValues>0.3020945 -0.04565469</leafValues></_>
<_><internalNodes>0 -1 1007 0.0065689087</internalNodes><leafValues>0.0300272 -0.46902996</leafValues></_>
<_><internalNodes>0 -1 1008 0.011329651</internalNodes><leafValues>0.05120359 -0.2574041</leafValues></_>
<_><internalNodes>0 -1 1009 0.066856384</internalNodes><leafValues>0.031854495 -0.40697426</leafValues></_>
<_><internalNodes>0 -1 1010 0.017692566</internalNodes><leafValues>0.02814136 -0.3819215</leafValues></_>
<_><internalNodes>0 -1 1011 -0.0010299683</internalNodes><leafValues>0.14739616 -0.079500504</leafValues></_>
<_><internalNodes>0 -1 1012 0.0042800903</internalNodes><leafValues>-0.07855809 0.12538834</leafValues></_>
<_><internalNodes>0 -1 1013 -0.0042800903</internalNodes><leafValues>-0.371896 0.032321118</leafValues></_>
<_><internalNodes>0 -1 1014 0.007118225</internalNodes><leafValues>-0.07359574 0.19123629</leafValues></_>
<_><internalNodes>0 -1 1015 -0.020439148</internalNodes><leafValues>-0.46244574 0.02656153</leafValues></_>
<_><internalNodes>0 -1 1016 0.009498596</internalNodes><leafValues>0.033716384 -0.28500158</leafValues></_>
<_><internalNodes>0 -1 1017 0.0019454956</internalNodes><leafValues>-0.0599681 0.18165617</leafValues></_>
<_><internalNodes>0 -1 1018 0.0035476685</internalNodes><leafValues>0.028401209 -0.38101557</leafValues></_>
<_><internalNodes>0 -1 1019 -0.015724182</internalNodes><leafValues>0.41688332 -0.033065334</leafValues></_>
<_><internalNodes>0 -1 1020 0.00038909912</internalNodes><leafValues>-0.067796394 0.19937724</leafValues></_>
<_><internalNodes>0 -1 1021 -0.0005722046</internalNodes><leafValues>-0.21365479 0.064601116</leafValues></_>
<_><internalNodes>0 -1 1022 -0.011833191</internalNodes><leafValues>-0.52540827 0.020848</leafValues></_>
<_><internalNodes>0 -1 1023 0.001991272</internalNodes><leafValues>-0.064500704 0.2134337</leafValues></_>
<_><internalNodes>0 -1 1024 -0.0022659302</internalNodes><leafValues>-0.36954677 0.03187565</leafValues></_>
<_><internalNodes>0 -1 1025 0.0010757446</internalNodes><leafValues>0.040540017 -0.22751087</leafValues></_>
<_><internalNodes>0 -1 1026 -0.0033187866</internalNodes><leafValues>0.112482965 -0.13687338</leafValues></_>
<_><internalNodes>0 -1 1027 -0.0010299683</internalNodes><leafValues>0.20422164 -0.04276935</leafValues></_>
<_><internalNodes>0 -1 1028 0.01348114</internalNodes><leafValues>-0.08042557 0.14816855</leafValues></_>
<_><internalNodes>0 -1 1029 -0.007209778</internalNodes><leafValues>-0.52882856 0.021450715</leafValues></_>
<_><internalNodes>0 -1 1030 0.0032730103</internalNodes><leafValues>0.029450834 -0.35982418</leafValues></_>
<_><internalNodes>0 -1 1031 -0.077430725</internalNodes><leafValues>0.37019658 -0.03331874</leafValues></_>
<_><internalNodes>0 -1 1032 -0.0007095337</internalNodes><leafValues>0.12939925 -0.091316216</leafValues></_>
<_><internalNodes>0 -1 1033 0.007987976</internalNodes><leafValues>0.029190352 -0.42148942</leafValues></_>
<_><internalNodes>0 -1 1034 0.023414612</internalNodes><leafValues>-0.071948744 0.13049597</leafValues></_>
<_><internalNodes>0 -1 1035 -0.008583069</internalNodes><leafValues>-0.4524622 0.019495172</leafValues></_>
<_><internalNodes>0 -1 1036 -0.06388092</internalNodes><leafValues>-0.39181453 0.023927521</leafValues></_>
<_><internalNodes>0 -1 1037 -0.0018539429</internalNodes><leafValues>0.064393 -0.16404028</leafValues></_>
<_><internalNodes>0 -1 1038 0.0056533813</internalNodes><leafValues>0.023242064 -0.4411493</leafValues></_>
<_><internalNodes>0 -1 1039 -0.01714325</internalNodes><leafValues>0.09150058 -0.13335696</leafValues></_>
<_><internalNodes>0 -1 1040 -0.0018539429</internalNodes><leafValues>-0.29763457 0.04211663</leafValues></_>
<_><internalNodes>0 -1 1041 -0.1057663</internalNodes><leafValues>-0.3317228 0.032672126</leafValues></_>
<_><internalNodes>0 -1 1042 -0.0051498413</internalNodes><leafValues>0.23196092 -0.05901586</leafValues></_>
<_><internalNodes>0 -1 1043 -0.096199036</internalNodes><leafValues>0.40444687 -0.022330113</leafValues></_>
<_><internalNodes>0 -1 1044 -0.00894928</internalNodes><leafValues>-0.33140448 0.034096174</leafValues></_>
<_><internalNodes>0 -1 1045 -0.096199036</internalNodes><leafValues>-0.50357616 0.02591351</leafValues></_>
<_><internalNodes>0 -1 1046 -0.0031356812</internalNodes><leafValues>0.17326958 -0.07303129</leafValues></_>
<_><internalNodes>0 -1 1047 0.17951202</internalNodes><leafValues>0.019582247 -0.5417732</leafValues></_>
<_><internalNodes>0 -1 1048 -0.022773743</internalNodes><leafValues>0.38492966 -0.04319654</leafValues></_>
<_><internalNodes>0 -1 1049 0.1243515</internalNodes><leafValues>0.01745281 -0.74372536</leafValues></_>
<_><internalNodes>0 -1 1050 -0.020713806</internalNodes><leafValues>0.28443038 -0.042365626</leafValues></_>
<_><internalNodes>0 -1 1051 0.0043258667</internalNodes><leafValues>0.029663181 -0.42163968</leafValues></_>
<_><internalNodes>0 -1 1052 -0.0039596558</internalNodes><leafValues>-0.57632697 0.018091125</leafValues></_>
<_><internalNodes>0 -1 1053 -0.002632141</internalNodes><leafValues>0.25431842 -0.046487886</leafValues></_>
<_><internalNodes>0 -1 1054 0.033302307</internalNodes><leafValues>0.024999037 -0.37030724</leafValues></_>
<_><internalNodes>0 -1 1055 0.003227234</internalNodes><leafValues>-0.12400932 0.09320494</leafValues></_>
<_><internalNodes>0 -1 1056 0.0046463013</internalNodes><leafValues>0.024530917 -0.43482816</leafValues></_>
<_><internalNodes>0 -1 1057 0.0052871704</internalNodes><leafValues>0.025820965 -0.49243146</leafValues></_>
<_><internalNodes>0 -1 1058 0.0006637573</internalNodes><leafValues>-0.10588866 0.091143094</leafValues></_>
<_><internalNodes>0 -1 1059 0.005882263</internalNodes><leafValues>0.020570466 -0.6230311</leafValues></_>
<_><internalNodes>0 -1 1060 0.0013961792</internalNodes><leafValues>-0.061331283 0.19056433</leafValues></_>
<_><internalNodes>0 -1 1061 -0.0062942505</internalNodes><leafValues>-0.39656135 0.024409404</leafValues></_>
<_><internalNodes>0 -1 1062 -0.0017166138</internalNodes><leafValues>-0.15741388 0.07112204</leafValues></_>
<_><internalNodes>0 -1 1063 0.013710022</internalNodes><leafValues>0.05675734 -0.20759621</leafValues></_>
<_><internalNodes>0 -1 1064 0.0013504028</internalNodes><leafValues>-0.06260233 0.20333785</leafValues></_>
<_><internalNodes>0 -1 1065 0.011192322</internalNodes><leafValues>-0.10535166 0.104160674</leafValues></_>
<_><internalNodes>0 -1 1066 0.004600525</internalNodes><leafValues>0.032446582 -0.39871958</leafValues></_>
<_><internalNodes>0 -1 1067 0.060951233</internalNodes><leafValues>-0.041857127 0.2433552</leafValues></_>
<_><internalNodes>0 -1 1068 0.0036392212</internalNodes><leafValues>0.026592921 -0.3422566</leafValues></_>
<_><internalNodes>0 -1 1069 -0.0070266724</internalNodes><leafValues>-0.42881194 0.025926087</leafValues></_>
<_><internalNodes>0 -1 1070 0.0002975464</internalNodes><leafValues>-0.24033971 0.052270006</leafValues></_>
<_><internalNodes>0 -1 1071 -0.005332947</internalNodes><leafValues>0.1116819 -0.10274294</leafValues></_>
<_><internalNodes>0 -1 1072 0.009864807</internalNodes><leafValues>0.14541973 -0.10344154</leafValues></_>
<_><internalNodes>0 -1 1073 -0.002998352</internalNodes><leafValues>0.1694143 -0.05772894</leafValues></_>
<_><internalNodes>0 -1 1074 -0.0038223267</internalNodes><leafValues>-0.40998995 0.023499412</leafValues></_>
<_><internalNodes>0 -1 1075 0.18143463</internalNodes><leafValues>0.021182757 -0.50085825</leafValues></_>
<_><internalNodes>0 -1 1076 0.005104065</internalNodes><leafValues>-0.037845172 0.2495967</leafValues></_>
<_><internalNodes>0 -1 1077 -0.006614685</internalNodes><leafValues>-0.6805153 0.017080791</leafValues></_>
<_><internalNodes>0 -1 1078 0.0066604614</internalNodes><leafValues>0.018964196 -0.4132232</leafValues></_>
<_><internalNodes>0 -1 1079 0.0046463013</internalNodes><leafValues>-0.02466508 0.37793672</leafValues></_>
<_><internalNodes>0 -1 1080 0.024467468</internalNodes><leafValues>-0.061414782 0.17357196</leafValues></_>
<_><internalNodes>0 -1 1081 0.0030441284</internalNodes><leafValues>0.033756673 -0.40430686</leafValues></_>
<_><internalNodes>0 -1 1082 -0.0052871704</internalNodes><leafValues>-0.3850859 0.023834998</leafValues></_>
<_><internalNodes>0 -1 1083 -0.009635925</internalNodes><leafValues>-0.6755368 0.013947718</leafValues></_>
<_><internalNodes>0 -1 1084 0.015174866</internalNodes><leafValues>-0.047339898 0.20682706</leafValues></_>
<_><internalNodes>0 -1 1085 0.028999329</internalNodes><leafValues>0.036743257 -0.29872945</leafValues></_>
<_><internalNodes>0 -1 1086 -0.11382294</internalNodes><leafValues>-0.25500715 0.037083257</leafValues></_>
<_><internalNodes>0 -1 1087 -0.016685486</internalNodes><leafValues>0.4917333 -0.019819058</leafValues></_>
<_><internalNodes>0 -1 1088 0.05179596</internalNodes><leafValues>0.041942045 -0.29364678</leafValues></_>
<_><internalNodes>0 -1 1089 -0.022499084</internalNodes><leafValues>0.21837303 -0.056141257</leafValues></_>
<_><internalNodes>0 -1 1090 -0.008262634</internalNodes><leafValues>-0.1877503 0.048817266</leafValues></_>
<_><internalNodes>0 -1 1091 0.0051498413</internalNodes><leafValues>0.026682561 -0.33166292</leafValues></_>
<_><internalNodes>0 -1 1092 0.004005432</internalNodes><leafValues>-0.063668326 0.15622473</leafValues></_>
<_><internalNodes>0 -1 1093 -0.0022659302</internalNodes><leafValues>-0.3301823 0.03456601</leafValues></_>
<_><internalNodes>0 -1 1094 0.0022201538</internalNodes><leafValues>-0.055688333 0.15707141</leafValues></_>
<_><internalNodes>0 -1 1095 -0.0007095337</internalNodes><leafValues>0.118882865 -0.08181084</leafValues></_>
<_><internalNodes>0 -1 1096 0.0464859</internalNodes><leafValues>0.04618812 -0.19871376</leafValues></_>
<_><internalNodes>0 -1 1097 0.0061569214</internalNodes><leafValues>0.036047738 -0.31813702</leafValues></_>
<_><internalNodes>0 -1 1098 -0.007575989</internalNodes><leafValues>0.33219844 -0.0355049</leafValues></_>
<_><internalNodes>0 -1 1099 -0.0038223267</internalNodes><leafValues>-0.65330815 0.017214129</leafValues></_>
<_><internalNodes>0 -1 1100 -0.015907288</internalNodes><leafValues>-0.5804456 0.014101103</leafValues></_>
<_><internalNodes>0 -1 1101 -0.034950256</internalNodes><leafValues>0.24126507 -0.042432576</leafValues></_>
<_><internalNodes>0 -1 1102 -0.13904572</internalNodes><leafValues>-0.6165647 0.020111328</leafValues></_>
<_><internalNodes>0 -1 1103 -0.011741638</internalNodes><leafValues>-0.3363992 0.030314567</leafValues></_>
<_><internalNodes>0 -1 1104 0.031333923</internalNodes><leafValues>-0.030960128 0.31093022</leafValues></_>
<_><internalNodes>0 -1 1105 -0.014945984</internalNodes><leafValues>-0.46124142 0.021319158</leafValues></_>
<_><internalNodes>0 -1 1106 -0.008583069</internalNodes><leafValues>0.061357502 -0.15651415</leafValues></_>
<_><internalNodes>0 -1 1107 0.002632141</internalNodes><leafValues>-0.113205545 0.09237789</leafValues></_>
<_><internalNodes>0 -1 1108 0.12133026</internalNodes><leafValues>0.017222678 -0.74482924</leafValues></_>
<_><internalNodes>0 -1 1109 -0.002128601</internalNodes><leafValues>0.12996705 -0.08278463</leafValues></_>
<_><internalNodes>0 -1 1110 0.0056533813</internalNodes><leafValues>0.01383508 -0.71759075</leafValues></_>
<_><internalNodes>0 -1 1111 0.0034561157</internalNodes><leafValues>0.015922373 -0.6663932</leafValues></_>
<_><internalNodes>0 -1 1112 -0.06401825</internalNodes><leafValues>0.21632111 -0.04121225</leafValues></_>
<_><internalNodes>0 -1 1113 0.0121536255</internalNodes><leafValues>0.11410919 -0.11619018</leafValues></_>
<_><internalNodes>0 -1 1114 -0.04598236</internalNodes><leafValues>0.35127336 -0.029497378</leafValues></_>
<_><internalNodes>0 -1 1115 0.0024032593</internalNodes><leafValues>0.0460538 -0.24281102</leafValues></_>
<_><internalNodes>0 -1 1116 0.004875183</internalNodes><leafValues>0.030761428 -0.32644328</leafValues></_>
<_><internalNodes>0 -1 1117 0.012519836</internalNodes><leafValues>-0.058649853 0.20580602</leafValues></_>
<_><internalNodes>0 -1 1118 0.024513245</internalNodes><leafValues>-0.035926055 0.31562236</leafValues></_>
<_><internalNodes>0 -1 1119 0.013069153</internalNodes><leafValues>-0.03165867 0.2880731</leafValues></_>
<_><internalNodes>0 -1 1120 -0.0027236938</internalNodes><leafValues>0.14097418 -0.07995466</leafValues></_>
<_><internalNodes>0 -1 1121 -0.007118225</internalNodes><leafValues>-0.5934176 0.017204802</leafValues></_>
<_><internalNodes>0 -1 1122 -0.006614685</internalNodes><leafValues>-0.43471438 0.02025691</leafValues></_>
<_><internalNodes>0 -1 1123 0.012519836</internalNodes><leafValues>0.030903243 -0.28735772</leafValues></_>
<_><internalNodes>0 -1 1124 -0.0057907104</internalNodes><leafValues>-0.24460307 0.0387403</leafValues></_>
<_><internalNodes>0 -1 1125 0.008262634</internalNodes><leafValues>-0.05618077 0.14778726</leafValues></_>
<_><internalNodes>0 -1 1126 -0.0005722046</internalNodes><leafValues>0.1346191 -0.08125215</leafValues></_>
<_><internalNodes>0 -1 1127 0.14243317</internalNodes><leafValues>0.030593785 -0.31587318</leafValues></_>
<_><internalNodes>0 -1 1128 -0.0002975464</internalNodes><leafValues>0.14905813 -0.050717857</leafValues></_>
<_><internalNodes>0 -1 1129 0.0027694702</internalNodes><leafValues>-0.03488857 0.23131935</leafValues></_>
<_><internalNodes>0 -1 1130 -0.0009841919</internalNodes><leafValues>0.07793549 -0.11201788</leafValues></_>
<_><internalNodes>0 -1 1131 0.0042800903</internalNodes><leafValues>0.021357194 -0.47345027</leafValues></_>
<_><internalNodes>0 -1 1132 -0.0019454956</internalNodes><leafValues>-0.22418725 0.04389637</leafValues></_>
<_><internalNodes>0 -1 1133 0.004005432</internalNodes><leafValues>-0.043712486 0.25066185</leafValues></_>
<_><internalNodes>0 -1 1134 0.5508499</internalNodes><leafValues>-0.04447034 0.18366134</leafValues></_>
<_><internalNodes>0 -1 1135 0.015861511</internalNodes><leafValues>0.020637723 -0.4842446</leafValues></_>
<_><internalNodes>0 -1 1136 0.0008468628</internalNodes><leafValues>-0.08370014 0.16641317</leafValues></_>
<_><internalNodes>0 -1 1137 0.004371643</internalNodes><leafValues>-0.06211621 0.13836409</leafValues></_>
<_><internalNodes>0 -1 1138 -0.0010299683</internalNodes><leafValues>-0.22715142 0.045767255</leafValues></_>
<_><internalNodes>0 -1 1139 -0.05266571</internalNodes><leafValues>0.17588985 -0.052219</leafValues></_>
<_><internalNodes>0 -1 1140 0.0020828247</internalNodes><leafValues>0.021975571 -0.4143366</leafValues></_>
<_><internalNodes>0 -1 1141 0.017234802</internalNodes><leafValues>0.082145415 -0.14768791</leafValues></_>
<_><internalNodes>0 -1 1142 -0.0027694702</internalNodes><leafValues>-0.31820178 0.02624591</leafValues></_>
<_><internalNodes>0 -1 1143 0.07015228</internalNodes><leafValues>0.02511078 -0.33088905</leafValues></_>
<_><internalNodes>0 -1 1144 0.0025405884</internalNodes><leafValues>-0.045114834 0.1913391</leafValues></_>
<_><internalNodes>0 -1 1145 -0.010871887</internalNodes><leafValues>0.15316078 -0.05973183</leafValues></_>
<_><internalNodes>0 -1 1146 -0.024650574</internalNodes><leafValues>0.60805094 -0.016169954</leafValues></_>
<_><internalNodes>0 -1 1147 0.002128601</internalNodes><leafValues>0.043817636 -0.21512572</leafValues></_>
<_><internalNodes>0 -1 1148 -0.0039138794</internalNodes><leafValues>-0.27140248 0.036404938</leafValues></_>
<_><internalNodes>0 -1 1149 0.0027694702</internalNodes><leafValues>-0.10578298 0.080667086</leafValues></_>
<_><internalNodes>0 -1 1150 -0.06639862</internalNodes><leafValues>0.74329644 -0.014155989</leafValues></_>
<_><internalNodes>0 -1 1151 -0.037971497</internalNodes><leafValues>-0.81982785 0.01708545</leafValues></_>
<_><internalNodes>0 -1 1152 0.0009384155</internalNodes><leafValues>-0.06502921 0.12176618</leafValues></_>
<_><internalNodes>0 -1 1153 0.022224426</internalNodes><leafValues>0.013170516 -0.69464624</leafValues></_>
<_><internalNodes>0 -1 1154 0.00075531006</internalNodes><leafValues>-0.045631815 0.19481383</leafValues></_>
<_><internalNodes>0 -1 1155 0.019065857</internalNodes><leafValues>0.033288863 -0.26330182</leafValues></_>
<_><internalNodes>0 -1 1156 0.001991272</internalNodes><leafValues>0.03548994 -0.34510005</leafValues></_>
<_><internalNodes>0 -1 1157 -0.004371643</internalNodes><leafValues>-0.3138815 0.030989017</leafValues></_>
<_><internalNodes>0 -1 1158 -0.014579773</internalNodes><leafValues>0.22996558 -0.05541754</leafValues></_>
<_><internalNodes>0 -1 1159 -0.0038223267</internalNodes><leafValues>0.09495205 -0.083413355</leafValues></_>
<_><internalNodes>0 -1 1160 0.0006637573</internalNodes><leafValues>0.03596177 -0.2282966</leafValues></_>
<_><internalNodes>0 -1 1161 -0.0002975464</internalNodes><leafValues>0.15645915 -0.05428943</leafValues></_>
<_><internalNodes>0 -1 1162 -0.026939392</internalNodes><leafValues>0.11826561 -0.084589854</leafValues></_>
<_><internalNodes>0 -1 1163 -0.0036392212</internalNodes><leafValues>-0.15742727 0.057027653</leafValues></_>
<_><internalNodes>0 -1 1164 0.004096985</internalNodes><leafValues>0.024134573 -0.39080316</leafValues></_>
<_><internalNodes>0 -1 1165 0.001625061</internalNodes><leafValues>-0.080629006 0.12739514</leafValues></_>
<_><internalNodes>0 -1 1166 0.0030899048</internalNodes><leafValues>-0.09912249 0.09273354</leafValues></_>
<_><internalNodes>0 -1 1167 0.021903992</internalNodes><leafValues>0.014171777 -0.70278615</leafValues></_>
<_><internalNodes>0 -1 1168 0.073539734</internalNodes><leafValues>0.017964315 -0.46634564</leafValues></_>
<_><internalNodes>0 -1 1169 -0.015129089</internalNodes><leafValues>0.17765875 -0.07043046</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>289</maxWeakCount><stageThreshold>-2.5489793</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 1170 -0.0034103394</internalNodes><leafValues>0.192419 -0.3896767</leafValues></_>
<_><internalNodes>0 -1 1171 -0.006614685</internalNodes><leafValues>0.17165156 -0.393764</leafValues></_>
<_><internalNodes>0 -1 1172 -0.005104065</internalNodes><leafValues>0.164643 -0.3608511</leafValues></_>
<_><internalNodes>0 -1 1173 0.023918152</internalNodes><leafValues>-0.17003535 0.25524</leafValues></_>
<_><internalNodes>0 -1 1174 -0.0024490356</internalNodes><leafValues>0.14101937 -0.29347312</leafValues></_>
<_><internalNodes>0 -1 1175 0.0056991577</internalNodes><leafValues>-0.25635162 0.17356491</leafValues></_>
<_><internalNodes>0 -1 1176 0.0071640015</internalNodes><leafValues>-0.32086295 0.09125861</leafValues></_>
<_><internalNodes>0 -1 1177 0.009178162</internalNodes><leafValues>-0.22960936 0.14269295</leafValues></_>
<_><internalNodes>0 -1 1178 0.0012588501</internalNodes><leafValues>-0.17252733 0.16751097</leafValues></_>
<_><internalNodes>0 -1 1179 0.043785095</internalNodes><leafValues>-0.14264688 0.21145368</leafValues></_>
<_><internalNodes>0 -1 1180 -0.015312195</internalNodes><leafValues>0.32463363 -0.059974886</leafValues></_>
<_><internalNodes>0 -1 1181 0.0027694702</internalNodes><leafValues>-0.11995434 0.17203793</leafValues></_>
<_><internalNodes>0 -1 1182 0.0016708374</internalNodes><leafValues>-0.20915583 0.103393055</leafValues></_>
<_><internalNodes>0 -1 1183 0.087776184</internalNodes><leafValues>0.06915877 -0.3154326</leafValues></_>
<_><internalNodes>0 -1 1184 -0.08443451</internalNodes><leafValues>0.20833535 -0.09286577</leafValues></_>
<_><internalNodes>0 -1 1185 0.04245758</internalNodes><leafValues>0.059734914 -0.31819507</leafValues></_>
<_><internalNodes>0 -1 1186 0.024925232</internalNodes><leafValues>-0.08742481 0.24320658</leafValues></_>
<_><internalNodes>0 -1 1187 0.07257843</internalNodes><leafValues>0.037130017 -0.59623533</leafValues></_>
<_><internalNodes>0 -1 1188 -0.0031814575</internalNodes><leafValues>-0.44330403 0.04039494</leafValues></_>
<_><internalNodes>0 -1 1189 -0.004005432</internalNodes><leafValues>-0.3926992 0.05744502</leafValues></_>
<_><internalNodes>0 -1 1190 -0.00025177002</internalNodes><leafValues>-0.25436917 0.055271603</leafValues></_>
<_><internalNodes>0 -1 1191 -0.0065231323</internalNodes><leafValues>-0.50301576 0.039282393</leafValues></_>
<_><internalNodes>0 -1 1192 -0.02433014</internalNodes><leafValues>-0.49939528 0.026218938</leafValues></_>
<_><internalNodes>0 -1 1193 0.0047836304</internalNodes><leafValues>0.025286883 -0.56375337</leafValues></_>
<_><internalNodes>0 -1 1194 0.003868103</internalNodes><leafValues>0.029610215 -0.40721664</leafValues></_>
<_><internalNodes>0 -1 1195 -0.0024490356</internalNodes><leafValues>-0.28661042 0.047954712</leafValues></_>
<_><internalNodes>0 -1 1196 0.0035934448</internalNodes><leafValues>-0.081232086 0.24370737</leafValues></_>
<_><internalNodes>0 -1 1197 -0.0008010864</internalNodes><leafValues>0.10439825 -0.19811638</leafValues></_>
<_><internalNodes>0 -1 1198 0.0129776</internalNodes><leafValues>-0.14696226 0.10706792</leafValues></_>
<_><internalNodes>0 -1 1199 0.021995544</internalNodes><leafValues>-0.2156023 0.06902717</leafValues></_>
<_><internalNodes>0 -1 1200 0.089653015</internalNodes><leafValues>0.033615164 -0.47338563</leafValues></_>
<_><internalNodes>0 -1 1201 0.026435852</internalNodes><leafValues>0.019855639 -0.6669758</leafValues></_>
<_><internalNodes>0 -1 1202 0.017234802</internalNodes><leafValues>-0.072004974 0.2259372</leafValues></_>
<_><internalNodes>0 -1 1203 0.036460876</internalNodes><leafValues>-0.11306941 0.1396447</leafValues></_>
<_><internalNodes>0 -1 1204 0.0051498413</internalNodes><leafValues>0.02663858 -0.5911791</leafValues></_>
<_><internalNodes>0 -1 1205 -0.002494812</internalNodes><leafValues>-0.23397908 0.052283976</leafValues></_>
<_><internalNodes>0 -1 1206 0.01563263</internalNodes><leafValues>-0.04532586 0.32224548</leafValues></_>
<_><internalNodes>0 -1 1207 -0.035957336</internalNodes><leafValues>0.19187114 -0.069643065</leafValues></_>
<_><internalNodes>0 -1 1208 0.023643494</internalNodes><leafValues>-0.03196767 0.4428568</leafValues></_>
<_><internalNodes>0 -1 1209 -0.49967194</internalNodes><leafValues>0.41058654 -0.031688333</leafValues></_>
<_><internalNodes>0 -1 1210 -0.0037765503</internalNodes><leafValues>-0.3868651 0.045606695</leafValues></_>
<_><internalNodes>0 -1 1211 0.0009841919</internalNodes><leafValues>-0.121331066 0.1678106</leafValues></_>
<_><internalNodes>0 -1 1212 -0.020988464</internalNodes><leafValues>-0.40867272 0.035088677</leafValues></_>
<_><internalNodes>0 -1 1213 0.002998352</internalNodes><leafValues>0.038248572 -0.37823728</leafValues></_>
<_><internalNodes>0 -1 1214 -0.0017623901</internalNodes><leafValues>0.19867827 -0.08395433</leafValues></_>
<_><internalNodes>0 -1 1215 -0.003364563</internalNodes><leafValues>-0.44710812 0.02722381</leafValues></_>
<_><internalNodes>0 -1 1216 -0.022270203</internalNodes><leafValues>0.29907775 -0.04813696</leafValues></_>
<_><internalNodes>0 -1 1217 -0.0009384155</internalNodes><leafValues>0.1099572 -0.14963496</leafValues></_>
<_><internalNodes>0 -1 1218 -0.073036194</internalNodes><leafValues>-0.41417417 0.031091705</leafValues></_>
<_><internalNodes>0 -1 1219 0.005607605</internalNodes><leafValues>0.021723919 -0.60297304</leafValues></_>
<_><internalNodes>0 -1 1220 -0.15332794</internalNodes><leafValues>-0.42829594 0.031241087</leafValues></_>
<_><internalNodes>0 -1 1221 0.002998352</internalNodes><leafValues>0.026451988 -0.4582415</leafValues></_>
<_><internalNodes>0 -1 1222 -0.0047836304</internalNodes><leafValues>-0.4230166 0.024678743</leafValues></_>
<_><internalNodes>0 -1 1223 -0.0024490356</internalNodes><leafValues>0.17106049 -0.08284631</leafValues></_>
<_><internalNodes>0 -1 1224 0.002128601</internalNodes><leafValues>-0.056685947 0.25305942</leafValues></_>
<_><internalNodes>0 -1 1225 -0.053901672</internalNodes><leafValues>-0.3005919 0.041501366</leafValues></_>
<_><internalNodes>0 -1 1226 -0.017051697</internalNodes><leafValues>0.36895669 -0.04131874</leafValues></_>
<_><internalNodes>0 -1 1227 0.0036392212</internalNodes><leafValues>-0.120560296 0.12254692</leafValues></_>
<_><internalNodes>0 -1 1228 -0.006752014</internalNodes><leafValues>-0.39370084 0.034223147</leafValues></_>
<_><internalNodes>0 -1 1229 -0.0030441284</internalNodes><leafValues>-0.3875641 0.035778172</leafValues></_>
<_><internalNodes>0 -1 1230 0.0013046265</internalNodes><leafValues>-0.0772528 0.1654635</leafValues></_>
<_><internalNodes>0 -1 1231 -0.008903503</internalNodes><leafValues>0.24467461 -0.04529455</leafValues></_>
<_><internalNodes>0 -1 1232 0.28227997</internalNodes><leafValues>-0.04876173 0.30971542</leafValues></_>
<_><internalNodes>0 -1 1233 0.0073013306</internalNodes><leafValues>-0.058510784 0.20284611</leafValues></_>
<_><internalNodes>0 -1 1234 0.009223938</internalNodes><leafValues>0.05753244 -0.24192406</leafValues></_>
<_><internalNodes>0 -1 1235 0.00048065186</internalNodes><leafValues>-0.14643948 0.10157427</leafValues></_>
<_><internalNodes>0 -1 1236 0.0013046265</internalNodes><leafValues>-0.10252313 0.1314932</leafValues></_>
<_><internalNodes>0 -1 1237 -0.015357971</internalNodes><leafValues>0.13257407 -0.08021815</leafValues></_>
<_><internalNodes>0 -1 1238 0.004234314</internalNodes><leafValues>0.032833092 -0.3252217</leafValues></_>
<_><internalNodes>0 -1 1239 0.033805847</internalNodes><leafValues>-0.049684394 0.29320708</leafValues></_>
<_><internalNodes>0 -1 1240 0.012336731</internalNodes><leafValues>0.028662922 -0.49735808</leafValues></_>
<_><internalNodes>0 -1 1241 -0.0017166138</internalNodes><leafValues>0.13791631 -0.10104283</leafValues></_>
<_><internalNodes>0 -1 1242 0.01952362</internalNodes><leafValues>-0.07081574 0.18996857</leafValues></_>
<_><internalNodes>0 -1 1243 -0.0036392212</internalNodes><leafValues>-0.4071362 0.027579017</leafValues></_>
<_><internalNodes>0 -1 1244 -0.0057907104</internalNodes><leafValues>-0.59698987 0.020751689</leafValues></_>
<_><internalNodes>0 -1 1245 -0.008171082</internalNodes><leafValues>0.28705 -0.05187683</leafValues></_>
<_><internalNodes>0 -1 1246 0.012016296</internalNodes><leafValues>-0.060411595 0.24062309</leafValues></_>
<_><internalNodes>0 -1 1247 -0.0023117065</internalNodes><leafValues>-0.34543553 0.03114222</leafValues></_>
<_><internalNodes>0 -1 1248 -0.0037765503</internalNodes><leafValues>-0.3620798 0.04137254</leafValues></_>
<_><internalNodes>0 -1 1249 -0.0035934448</internalNodes><leafValues>-0.46666154 0.020428656</leafValues></_>
<_><internalNodes>0 -1 1250 -0.0022659302</internalNodes><leafValues>0.14040463 -0.10715254</leafValues></_>
<_><internalNodes>0 -1 1251 -0.0005722046</internalNodes><leafValues>0.07168462 -0.21664037</leafValues></_>
<_><internalNodes>0 -1 1252 0.002357483</internalNodes><leafValues>-0.1989052 0.06594996</leafValues></_>
<_><internalNodes>0 -1 1253 0.0005264282</internalNodes><leafValues>-0.11670958 0.09256068</leafValues></_>
<_><internalNodes>0 -1 1254 -0.08896637</internalNodes><leafValues>-0.5271715 0.019034497</leafValues></_>
<_><internalNodes>0 -1 1255 0.0019454956</internalNodes><leafValues>-0.060747754 0.22588769</leafValues></_>
<_><internalNodes>0 -1 1256 0.061546326</internalNodes><leafValues>0.027832804 -0.47973877</leafValues></_>
<_><internalNodes>0 -1 1257 0.0039138794</internalNodes><leafValues>-0.11758761 0.115664765</leafValues></_>
<_><internalNodes>0 -1 1258 -0.0008468628</internalNodes><leafValues>-0.3306785 0.044015035</leafValues></_>
<_><internalNodes>0 -1 1259 0.004096985</internalNodes><leafValues>0.012829372 -0.7004709</leafValues></_>
<_><internalNodes>0 -1 1260 0.15447235</internalNodes><leafValues>0.014837652 -0.61495644</leafValues></_>
<_><internalNodes>0 -1 1261 0.0009384155</internalNodes><leafValues>-0.06608582 0.1751954</leafValues></_>
<_><internalNodes>0 -1 1262 0.015266418</internalNodes><leafValues>-0.07604668 0.16220365</leafValues></_>
<_><internalNodes>0 -1 1263 -0.004234314</internalNodes><leafValues>-0.21829616 0.05603642</leafValues></_>
<_><internalNodes>0 -1 1264 0.029823303</internalNodes><leafValues>-0.033751126 0.30154026</leafValues></_>
<_><internalNodes>0 -1 1265 0.01146698</internalNodes><leafValues>0.022940025 -0.52044094</leafValues></_>
<_><internalNodes>0 -1 1266 -0.006980896</internalNodes><leafValues>-0.4350492 0.02275184</leafValues></_>
<_><internalNodes>0 -1 1267 0.0046463013</internalNodes><leafValues>0.020662494 -0.54349315</leafValues></_>
<_><internalNodes>0 -1 1268 0.00945282</internalNodes><leafValues>-0.08965497 0.1453751</leafValues></_>
<_><internalNodes>0 -1 1269 0.0013961792</internalNodes><leafValues>-0.13486733 0.09891188</leafValues></_>
<_><internalNodes>0 -1 1270 -0.02936554</internalNodes><leafValues>-0.32143375 0.037026227</leafValues></_>
<_><internalNodes>0 -1 1271 -0.0028152466</internalNodes><leafValues>0.15010422 -0.088874415</leafValues></_>
<_><internalNodes>0 -1 1272 -0.0032730103</internalNodes><leafValues>0.14356449 -0.091992706</leafValues></_>
<_><internalNodes>0 -1 1273 -0.012748718</internalNodes><leafValues>-0.43854275 0.021139592</leafValues></_>
<_><internalNodes>0 -1 1274 0.048316956</internalNodes><leafValues>0.019409912 -0.5060954</leafValues></_>
<_><internalNodes>0 -1 1275 0.0038223267</internalNodes><leafValues>0.028942939 -0.33853763</leafValues></_>
<_><internalNodes>0 -1 1276 0.0014877319</internalNodes><leafValues>-0.07191753 0.22728965</leafValues></_>
<_><internalNodes>0 -1 1277 0.010276794</internalNodes><leafValues>-0.06853885 0.13902485</leafValues></_>
<_><internalNodes>0 -1 1278 0.00089263916</internalNodes><leafValues>-0.10666413 0.093190014</leafValues></_>
<_><internalNodes>0 -1 1279 -0.017967224</internalNodes><leafValues>0.3283106 -0.037373267</leafValues></_>
<_><internalNodes>0 -1 1280 -0.0047836304</internalNodes><leafValues>-0.4682752 0.026647912</leafValues></_>
<_><internalNodes>0 -1 1281 -0.0004348755</internalNodes><leafValues>0.073929824 -0.1379326</leafValues></_>
<_><internalNodes>0 -1 1282 -0.0070266724</internalNodes><leafValues>0.6102393 -0.017080154</leafValues></_>
<_><internalNodes>0 -1 1283 -0.021903992</internalNodes><leafValues>-0.5591558 0.020669462</leafValues></_>
<_><internalNodes>0 -1 1284 0.005332947</internalNodes><leafValues>-0.036028896 0.3937609</leafValues></_>
<_><internalNodes>0 -1 1285 0.0013504028</internalNodes><leafValues>-0.07198327 0.14991112</leafValues></_>
<_><internalNodes>0 -1 1286 0.0065689087</internalNodes><leafValues>0.020892557 -0.56024224</leafValues></_>
<_><internalNodes>0 -1 1287 -0.0028152466</internalNodes><leafValues>-0.5732125 0.020932572</leafValues></_>
<_><internalNodes>0 -1 1288 0.0007095337</internalNodes><leafValues>-0.08184189 0.13331482</leafValues></_>
<_><internalNodes>0 -1 1289 0.0007095337</internalNodes><leafValues>-0.23479755 0.049083054</leafValues></_>
<_><internalNodes>0 -1 1290 0.064064026</internalNodes><leafValues>0.035830997 -0.2882127</leafValues></_>
<_><internalNodes>0 -1 1291 0.004737854</internalNodes><leafValues>0.021204267 -0.42078742</leafValues></_>
<_><internalNodes>0 -1 1292 -0.014533997</internalNodes><leafValues>0.25451046 -0.048789285</leafValues></_>
<_><internalNodes>0 -1 1293 0.015815735</internalNodes><leafValues>-0.045194156 0.25216934</leafValues></_>
<_><internalNodes>0 -1 1294 -0.015541077</internalNodes><leafValues>-0.37255004 0.03136115</leafValues></_>
<_><internalNodes>0 -1 1295 -0.0004348755</internalNodes><leafValues>0.12884983 -0.07514734</leafValues></_>
<_><internalNodes>0 -1 1296 -0.009315491</internalNodes><leafValues>-0.5081403 0.019216511</leafValues></_>
<_><internalNodes>0 -1 1297 -0.0030441284</internalNodes><leafValues>-0.4473538 0.022402598</leafValues></_>
<_><internalNodes>0 -1 1298 0.00089263916</internalNodes><leafValues>-0.12455693 0.09145544</leafValues></_>
<_><internalNodes>0 -1 1299 0.006706238</internalNodes><leafValues>0.016201215 -0.5904436</leafValues></_>
<_><internalNodes>0 -1 1300 0.102882385</internalNodes><leafValues>0.065231554 -0.16049106</leafValues></_>
<_><internalNodes>0 -1 1301 0.0035934448</internalNodes><leafValues>0.03176806 -0.374551</leafValues></_>
<_><internalNodes>0 -1 1302 -0.0028152466</internalNodes><leafValues>0.12848414 -0.08230933</leafValues></_>
<_><internalNodes>0 -1 1303 -0.009819031</internalNodes><leafValues>-0.35779786 0.030963454</leafValues></_>
<_><internalNodes>0 -1 1304 0.0043258667</internalNodes><leafValues>-0.06112145 0.24194278</leafValues></_>
<_><internalNodes>0 -1 1305 0.001991272</internalNodes><leafValues>-0.094308734 0.13519424</leafValues></_>
<_><internalNodes>0 -1 1306 0.07582855</internalNodes><leafValues>-0.03557148 0.39206442</leafValues></_>
<_><internalNodes>0 -1 1307 0.010368347</internalNodes><leafValues>0.03578613 -0.2689198</leafValues></_>
<_><internalNodes>0 -1 1308 0.013664246</internalNodes><leafValues>0.013841171 -0.7068919</leafValues></_>
<_><internalNodes>0 -1 1309 0.02469635</internalNodes><leafValues>-0.09650225 0.11194314</leafValues></_>
<_><internalNodes>0 -1 1310 -0.019615173</internalNodes><leafValues>0.16818349 -0.063398585</leafValues></_>
<_><internalNodes>0 -1 1311 -0.013572693</internalNodes><leafValues>0.41506267 -0.028158048</leafValues></_>
<_><internalNodes>0 -1 1312 0.0020370483</internalNodes><leafValues>-0.049464304 0.2155624</leafValues></_>
<_><internalNodes>0 -1 1313 -0.0055618286</internalNodes><leafValues>-0.2963286 0.04149909</leafValues></_>
<_><internalNodes>0 -1 1314 -0.02268219</internalNodes><leafValues>-0.24302433 0.0445805</leafValues></_>
<_><internalNodes>0 -1 1315 0.002128601</internalNodes><leafValues>-0.070858605 0.15964876</leafValues></_>
<_><internalNodes>0 -1 1316 0.005882263</internalNodes><leafValues>0.040081616 -0.3114682</leafValues></_>
<_><internalNodes>0 -1 1317 0.016548157</internalNodes><leafValues>-0.05250185 0.21237555</leafValues></_>
<_><internalNodes>0 -1 1318 0.02332306</internalNodes><leafValues>0.014093967 -0.75474036</leafValues></_>
<_><internalNodes>0 -1 1319 0.004142761</internalNodes><leafValues>0.023173185 -0.4323499</leafValues></_>
<_><internalNodes>0 -1 1320 -0.06804657</internalNodes><leafValues>0.43798998 -0.025076969</leafValues></_>
<_><internalNodes>0 -1 1321 -0.05770111</internalNodes><leafValues>0.50119627 -0.014889998</leafValues></_>
<_><internalNodes>0 -1 1322 0.10736847</internalNodes><leafValues>0.03366997 -0.37696096</leafValues></_>
<_><internalNodes>0 -1 1323 0.012016296</internalNodes><leafValues>0.018414658 -0.5119692</leafValues></_>
<_><internalNodes>0 -1 1324 0.052391052</internalNodes><leafValues>0.034849737 -0.294182</leafValues></_>
<_><internalNodes>0 -1 1325 0.10471344</internalNodes><leafValues>-0.045968316 0.3093405</leafValues></_>
<_><internalNodes>0 -1 1326 -0.0005264282</internalNodes><leafValues>0.093594745 -0.10299848</leafValues></_>
<_><internalNodes>0 -1 1327 -0.002861023</internalNodes><leafValues>0.09145791 -0.12582114</leafValues></_>
<_><internalNodes>0 -1 1328 0.07967377</internalNodes><leafValues>0.024676453 -0.38746113</leafValues></_>
<_><internalNodes>0 -1 1329 -0.001121521</internalNodes><leafValues>0.18310681 -0.058866035</leafValues></_>
<_><internalNodes>0 -1 1330 0.010093689</internalNodes><leafValues>-0.07146271 0.11364777</leafValues></_>
<_><internalNodes>0 -1 1331 -0.065849304</internalNodes><leafValues>0.36368054 -0.023468385</leafValues></_>
<_><internalNodes>0 -1 1332 -0.006111145</internalNodes><leafValues>-0.40195775 0.026863992</leafValues></_>
<_><internalNodes>0 -1 1333 -0.048866272</internalNodes><leafValues>-0.40825263 0.022878189</leafValues></_>
<_><internalNodes>0 -1 1334 -0.003227234</internalNodes><leafValues>-0.51705974 0.018631779</leafValues></_>
<_><internalNodes>0 -1 1335 0.0018081665</internalNodes><leafValues>-0.13120589 0.06695414</leafValues></_>
<_><internalNodes>0 -1 1336 0.0067977905</internalNodes><leafValues>0.04153292 -0.2592193</leafValues></_>
<_><internalNodes>0 -1 1337 0.0079422</internalNodes><leafValues>-0.08019068 0.11183148</leafValues></_>
<_><internalNodes>0 -1 1338 -0.010139465</internalNodes><leafValues>0.16153559 -0.06503038</leafValues></_>
<_><internalNodes>0 -1 1339 -0.0024032593</internalNodes><leafValues>-0.47151262 0.024342814</leafValues></_>
<_><internalNodes>0 -1 1340 -0.0048294067</internalNodes><leafValues>0.30239204 -0.039319735</leafValues></_>
<_><internalNodes>0 -1 1341 -0.04181671</internalNodes><leafValues>-0.5043519 0.019077405</leafValues></_>
<_><internalNodes>0 -1 1342 0.0008010864</internalNodes><leafValues>0.05215091 -0.2132163</leafValues></_>
<_><internalNodes>0 -1 1343 0.004234314</internalNodes><leafValues>0.02513075 -0.353676</leafValues></_>
<_><internalNodes>0 -1 1344 -0.0030441284</internalNodes><leafValues>-0.15917061 0.067495465</leafValues></_>
<_><internalNodes>0 -1 1345 -0.003501892</internalNodes><leafValues>0.28680918 -0.033223</leafValues></_>
<_><internalNodes>0 -1 1346 -0.0046463013</internalNodes><leafValues>-0.33430216 0.03098823</leafValues></_>
<_><internalNodes>0 -1 1347 0.021995544</internalNodes><leafValues>0.026155796 -0.38486987</leafValues></_>
<_><internalNodes>0 -1 1348 -0.029548645</internalNodes><leafValues>0.27169254 -0.045344483</leafValues></_>
<_><internalNodes>0 -1 1349 0.0055160522</internalNodes><leafValues>-0.026845308 0.36736417</leafValues></_>
<_><internalNodes>0 -1 1350 -0.013755798</internalNodes><leafValues>-0.43501404 0.022965673</leafValues></_>
<_><internalNodes>0 -1 1351 0.0022201538</internalNodes><leafValues>0.04377225 -0.17759106</leafValues></_>
<_><internalNodes>0 -1 1352 -0.19521332</internalNodes><leafValues>-0.39572337 0.023855193</leafValues></_>
<_><internalNodes>0 -1 1353 0.016731262</internalNodes><leafValues>-0.058660407 0.14925662</leafValues></_>
<_><internalNodes>0 -1 1354 0.011375427</internalNodes><leafValues>0.035007183 -0.28153905</leafValues></_>
<_><internalNodes>0 -1 1355 0.019386292</internalNodes><leafValues>-0.055769198 0.18671283</leafValues></_>
<_><internalNodes>0 -1 1356 -0.009727478</internalNodes><leafValues>-0.28147036 0.03920902</leafValues></_>
<_><internalNodes>0 -1 1357 0.009727478</internalNodes><leafValues>0.027964398 -0.3366829</leafValues></_>
<_><internalNodes>0 -1 1358 -0.011604309</internalNodes><leafValues>0.4554726 -0.024712142</leafValues></_>
<_><internalNodes>0 -1 1359 0.043510437</internalNodes><leafValues>0.021824287 -0.47293672</leafValues></_>
<_><internalNodes>0 -1 1360 0.014442444</internalNodes><leafValues>-0.06127662 0.16565011</leafValues></_>
<_><internalNodes>0 -1 1361 0.0013504028</internalNodes><leafValues>0.048316043 -0.20118864</leafValues></_>
<_><internalNodes>0 -1 1362 -0.012702942</internalNodes><leafValues>-0.16373658 0.07744869</leafValues></_>
<_><internalNodes>0 -1 1363 0.0006637573</internalNodes><leafValues>-0.12004279 0.08989983</leafValues></_>
<_><internalNodes>0 -1 1364 -0.0129776</internalNodes><leafValues>0.51472867 -0.02149486</leafValues></_>
<_><internalNodes>0 -1 1365 -0.039344788</internalNodes><leafValues>0.32707104 -0.020973977</leafValues></_>
<_><internalNodes>0 -1 1366 -0.0067977905</internalNodes><leafValues>-0.32955822 0.03209634</leafValues></_>
<_><internalNodes>0 -1 1367 -0.0060195923</internalNodes><leafValues>0.22992988 -0.044049446</leafValues></_>
<_><internalNodes>0 -1 1368 0.0016708374</internalNodes><leafValues>0.051339816 -0.22991134</leafValues></_>
<_><internalNodes>0 -1 1369 -0.0090408325</internalNodes><leafValues>0.14671849 -0.06469889</leafValues></_>
<_><internalNodes>0 -1 1370 0.006477356</internalNodes><leafValues>0.015718712 -0.6464629</leafValues></_>
<_><internalNodes>0 -1 1371 -0.1233902</internalNodes><leafValues>0.2747016 -0.0350404</leafValues></_>
<_><internalNodes>0 -1 1372 0.0027694702</internalNodes><leafValues>0.032357268 -0.27392992</leafValues></_>
<_><internalNodes>0 -1 1373 -0.0004348755</internalNodes><leafValues>-0.17226198 0.055714816</leafValues></_>
<_><internalNodes>0 -1 1374 0.00048065186</internalNodes><leafValues>-0.06432607 0.18701325</leafValues></_>
<_><internalNodes>0 -1 1375 0.08118439</internalNodes><leafValues>-0.030099206 0.31854814</leafValues></_>
<_><internalNodes>0 -1 1376 0.07271576</internalNodes><leafValues>0.042758018 -0.28298908</leafValues></_>
<_><internalNodes>0 -1 1377 -0.009544373</internalNodes><leafValues>0.23761757 -0.039032944</leafValues></_>
<_><internalNodes>0 -1 1378 0.14344025</internalNodes><leafValues>-0.028495172 0.33970916</leafValues></_>
<_><internalNodes>0 -1 1379 0.0045547485</internalNodes><leafValues>0.01869256 -0.42612213</leafValues></_>
<_><internalNodes>0 -1 1380 0.0013046265</internalNodes><leafValues>-0.052189965 0.13015105</leafValues></_>
<_><internalNodes>0 -1 1381 0.004371643</internalNodes><leafValues>0.016776135 -0.5396313</leafValues></_>
<_><internalNodes>0 -1 1382 -0.0036392212</internalNodes><leafValues>-0.3222258 0.025782075</leafValues></_>
<_><internalNodes>0 -1 1383 -0.0033187866</internalNodes><leafValues>-0.34034246 0.026247386</leafValues></_>
<_><internalNodes>0 -1 1384 -0.008171082</internalNodes><leafValues>-0.3939927 0.032339983</leafValues></_>
<_><internalNodes>0 -1 1385 0.0020828247</internalNodes><leafValues>-0.09774774 0.12342254</leafValues></_>
<_><internalNodes>0 -1 1386 -0.0044174194</internalNodes><leafValues>-0.41320816 0.024921075</leafValues></_>
<_><internalNodes>0 -1 1387 0.006843567</internalNodes><leafValues>-0.038571164 0.27757934</leafValues></_>
<_><internalNodes>0 -1 1388 -0.005836487</internalNodes><leafValues>-0.5012254 0.019100124</leafValues></_>
<_><internalNodes>0 -1 1389 -0.00089263916</internalNodes><leafValues>0.08975697 -0.095751144</leafValues></_>
<_><internalNodes>0 -1 1390 6.866455e-05</internalNodes><leafValues>0.06806548 -0.17073621</leafValues></_>
<_><internalNodes>0 -1 1391 -0.09601593</internalNodes><leafValues>-0.38103816 0.020542655</leafValues></_>
<_><internalNodes>0 -1 1392 0.015586853</internalNodes><leafValues>0.024962451 -0.3753675</leafValues></_>
<_><internalNodes>0 -1 1393 -0.0030899048</internalNodes><leafValues>-0.42060098 0.02017177</leafValues></_>
<_><internalNodes>0 -1 1394 0.0007095337</internalNodes><leafValues>-0.04227723 0.16623129</leafValues></_>
<_><internalNodes>0 -1 1395 0.013710022</internalNodes><leafValues>-0.08616497 0.10282312</leafValues></_>
<_><internalNodes>0 -1 1396 -0.022865295</internalNodes><leafValues>0.5192107 -0.015954211</leafValues></_>
<_><internalNodes>0 -1 1397 0.007118225</internalNodes><leafValues>0.02294982 -0.4681195</leafValues></_>
<_><internalNodes>0 -1 1398 0.0027236938</internalNodes><leafValues>-0.060120795 0.13427484</leafValues></_>
<_><internalNodes>0 -1 1399 0.022132874</internalNodes><leafValues>-0.035000414 0.22985147</leafValues></_>
<_><internalNodes>0 -1 1400 -0.00016021729</internalNodes><leafValues>-0.1038671 0.114402734</leafValues></_>
<_><internalNodes>0 -1 1401 -0.006340027</internalNodes><leafValues>0.11701401 -0.07475854</leafValues></_>
<_><internalNodes>0 -1 1402 0.02318573</internalNodes><leafValues>-0.020393552 0.5308106</leafValues></_>
<_><internalNodes>0 -1 1403 -0.008308411</internalNodes><leafValues>-0.523484 0.017753446</leafValues></_>
<_><internalNodes>0 -1 1404 0.0008468628</internalNodes><leafValues>-0.13203737 0.064288855</leafValues></_>
<_><internalNodes>0 -1 1405 0.0013504028</internalNodes><leafValues>-0.057511356 0.20276515</leafValues></_>
<_><internalNodes>0 -1 1406 -0.0047836304</internalNodes><leafValues>-0.2948333 0.029458493</leafValues></_>
<_><internalNodes>0 -1 1407 -0.0049209595</internalNodes><leafValues>-0.41691244 0.023627942</leafValues></_>
<_><internalNodes>0 -1 1408 0.003364563</internalNodes><leafValues>-0.03876479 0.23135361</leafValues></_>
<_><internalNodes>0 -1 1409 -0.0020370483</internalNodes><leafValues>-0.16452934 0.053202532</leafValues></_>
<_><internalNodes>0 -1 1410 -0.002128601</internalNodes><leafValues>0.06900747 -0.14985381</leafValues></_>
<_><internalNodes>0 -1 1411 0.0062942505</internalNodes><leafValues>-0.029498812 0.27754623</leafValues></_>
<_><internalNodes>0 -1 1412 -0.006980896</internalNodes><leafValues>-0.4537734 0.017796788</leafValues></_>
<_><internalNodes>0 -1 1413 0.005332947</internalNodes><leafValues>0.022326747 -0.34124476</leafValues></_>
<_><internalNodes>0 -1 1414 -0.002494812</internalNodes><leafValues>0.07803361 -0.1625068</leafValues></_>
<_><internalNodes>0 -1 1415 -0.004737854</internalNodes><leafValues>0.21787325 -0.032998163</leafValues></_>
<_><internalNodes>0 -1 1416 0.0015335083</internalNodes><leafValues>-0.04975697 0.19445543</leafValues></_>
<_><internalNodes>0 -1 1417 0.09212494</internalNodes><leafValues>-0.03976105 0.21023764</leafValues></_>
<_><internalNodes>0 -1 1418 0.1642685</internalNodes><leafValues>-0.028360339 0.33920997</leafValues></_>
<_><internalNodes>0 -1 1419 0.0043258667</internalNodes><leafValues>0.024779849 -0.38338414</leafValues></_>
<_><internalNodes>0 -1 1420 0.006340027</internalNodes><leafValues>0.017687386 -0.39395013</leafValues></_>
<_><internalNodes>0 -1 1421 0.004600525</internalNodes><leafValues>0.013909811 -0.4674571</leafValues></_>
<_><internalNodes>0 -1 1422 0.0035476685</internalNodes><leafValues>0.021435013 -0.29220816</leafValues></_>
<_><internalNodes>0 -1 1423 -0.003501892</internalNodes><leafValues>0.14229275 -0.037163325</leafValues></_>
<_><internalNodes>0 -1 1424 -0.06754303</internalNodes><leafValues>-0.62955105 0.015381831</leafValues></_>
<_><internalNodes>0 -1 1425 -0.0036392212</internalNodes><leafValues>-0.36425906 0.020655677</leafValues></_>
<_><internalNodes>0 -1 1426 -0.0036849976</internalNodes><leafValues>0.16682671 -0.04012927</leafValues></_>
<_><internalNodes>0 -1 1427 0.00034332275</internalNodes><leafValues>0.057005744 -0.18383451</leafValues></_>
<_><internalNodes>0 -1 1428 0.00048065186</internalNodes><leafValues>-0.057673506 0.19533405</leafValues></_>
<_><internalNodes>0 -1 1429 -0.0057907104</internalNodes><leafValues>0.1514882 -0.05688364</leafValues></_>
<_><internalNodes>0 -1 1430 0.16898346</internalNodes><leafValues>0.009508985 -0.8668582</leafValues></_>
<_><internalNodes>0 -1 1431 -0.011741638</internalNodes><leafValues>0.45253375 -0.023910714</leafValues></_>
<_><internalNodes>0 -1 1432 0.004142761</internalNodes><leafValues>-0.11286029 0.10890701</leafValues></_>
<_><internalNodes>0 -1 1433 -0.001121521</internalNodes><leafValues>-0.23587014 0.035644595</leafValues></_>
<_><internalNodes>0 -1 1434 0.004096985</internalNodes><leafValues>0.013832844 -0.5351547</leafValues></_>
<_><internalNodes>0 -1 1435 0.0002975464</internalNodes><leafValues>-0.06524229 0.16470276</leafValues></_>
<_><internalNodes>0 -1 1436 -0.018013</internalNodes><leafValues>-0.3723553 0.026883656</leafValues></_>
<_><internalNodes>0 -1 1437 -0.00061798096</internalNodes><leafValues>0.23806342 -0.035008106</leafValues></_>
<_><internalNodes>0 -1 1438 0.0013504028</internalNodes><leafValues>-0.08356803 0.10545836</leafValues></_>
<_><internalNodes>0 -1 1439 -0.002494812</internalNodes><leafValues>0.09938013 -0.09662737</leafValues></_>
<_><internalNodes>0 -1 1440 0.030281067</internalNodes><leafValues>-0.023491485 0.37067738</leafValues></_>
<_><internalNodes>0 -1 1441 0.0022201538</internalNodes><leafValues>-0.18973455 0.04104874</leafValues></_>
<_><internalNodes>0 -1 1442 0.01499176</internalNodes><leafValues>0.020204047 -0.38664588</leafValues></_>
<_><internalNodes>0 -1 1443 -0.012519836</internalNodes><leafValues>-0.1653509 0.06818737</leafValues></_>
<_><internalNodes>0 -1 1444 0.04094696</internalNodes><leafValues>-0.023087533 0.42109072</leafValues></_>
<_><internalNodes>0 -1 1445 0.003227234</internalNodes><leafValues>-0.08708492 0.084247805</leafValues></_>
<_><internalNodes>0 -1 1446 0.054862976</internalNodes><leafValues>0.04622119 -0.18523802</leafValues></_>
<_><internalNodes>0 -1 1447 -0.005607605</internalNodes><leafValues>-0.27366763 0.031325225</leafValues></_>
<_><internalNodes>0 -1 1448 -0.0006637573</internalNodes><leafValues>0.13130188 -0.101412654</leafValues></_>
<_><internalNodes>0 -1 1449 -0.0057907104</internalNodes><leafValues>0.23485222 -0.029798726</leafValues></_>
<_><internalNodes>0 -1 1450 0.0205307</internalNodes><leafValues>0.018844066 -0.52395535</leafValues></_>
<_><internalNodes>0 -1 1451 -0.0055160522</internalNodes><leafValues>0.23903903 -0.03516528</leafValues></_>
<_><internalNodes>0 -1 1452 0.014762878</internalNodes><leafValues>0.016553355 -0.56728494</leafValues></_>
<_><internalNodes>0 -1 1453 0.06223297</internalNodes><leafValues>-0.015978279 0.6576957</leafValues></_>
<_><internalNodes>0 -1 1454 -0.0039138794</internalNodes><leafValues>-0.451876 0.023948003</leafValues></_>
<_><internalNodes>0 -1 1455 -0.0010299683</internalNodes><leafValues>0.105687134 -0.09690188</leafValues></_>
<_><internalNodes>0 -1 1456 -0.010047913</internalNodes><leafValues>0.19151211 -0.047885317</leafValues></_>
<_><internalNodes>0 -1 1457 -0.0032730103</internalNodes><leafValues>-0.19845587 0.041387618</leafValues></_>
<_><internalNodes>0 -1 1458 0.015174866</internalNodes><leafValues>0.019082304 -0.42159727</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>342</maxWeakCount><stageThreshold>-2.5669427</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 1459 0.019111633</internalNodes><leafValues>-0.36185056 0.18677153</leafValues></_>
<_><internalNodes>0 -1 1460 -0.0074386597</internalNodes><leafValues>0.22972827 -0.30187204</leafValues></_>
<_><internalNodes>0 -1 1461 0.0057907104</internalNodes><leafValues>-0.2876074 0.18096933</leafValues></_>
<_><internalNodes>0 -1 1462 0.019935608</internalNodes><leafValues>-0.27332926 0.1880381</leafValues></_>
<_><internalNodes>0 -1 1463 0.009086609</internalNodes><leafValues>-0.22802989 0.18963602</leafValues></_>
<_><internalNodes>0 -1 1464 -0.010871887</internalNodes><leafValues>0.15233973 -0.19354264</leafValues></_>
<_><internalNodes>0 -1 1465 -0.0013504028</internalNodes><leafValues>0.10462666 -0.3358812</leafValues></_>
<_><internalNodes>0 -1 1466 0.011512756</internalNodes><leafValues>-0.4502222 0.06571947</leafValues></_>
<_><internalNodes>0 -1 1467 -0.0017623901</internalNodes><leafValues>0.099593736 -0.21512398</leafValues></_>
<_><internalNodes>0 -1 1468 0.009681702</internalNodes><leafValues>0.108061895 -0.23626941</leafValues></_>
<_><internalNodes>0 -1 1469 0.007575989</internalNodes><leafValues>-0.12975931 0.15226285</leafValues></_>
<_><internalNodes>0 -1 1470 -0.02268219</internalNodes><leafValues>-0.28935614 0.066242054</leafValues></_>
<_><internalNodes>0 -1 1471 -0.013893127</internalNodes><leafValues>-0.31503645 0.059813857</leafValues></_>
<_><internalNodes>0 -1 1472 -0.006111145</internalNodes><leafValues>0.28818408 -0.057021134</leafValues></_>
<_><internalNodes>0 -1 1473 -0.0024490356</internalNodes><leafValues>-0.29204443 0.06163468</leafValues></_>
<_><internalNodes>0 -1 1474 0.0071640015</internalNodes><leafValues>-0.11600501 0.13284154</leafValues></_>
<_><internalNodes>0 -1 1475 0.034080505</internalNodes><leafValues>-0.097444765 0.17398895</leafValues></_>
<_><internalNodes>0 -1 1476 -0.0013961792</internalNodes><leafValues>0.13379292 -0.12415717</leafValues></_>
<_><internalNodes>0 -1 1477 -0.0015335083</internalNodes><leafValues>0.09619532 -0.14601341</leafValues></_>
<_><internalNodes>0 -1 1478 0.07001495</internalNodes><leafValues>0.042134516 -0.3814885</leafValues></_>
<_><internalNodes>0 -1 1479 -0.071525574</internalNodes><leafValues>0.3197038 -0.04682395</leafValues></_>
<_><internalNodes>0 -1 1480 -0.0036392212</internalNodes><leafValues>-0.39958557 0.03808956</leafValues></_>
<_><internalNodes>0 -1 1481 0.04991913</internalNodes><leafValues>-0.0896219 0.1781745</leafValues></_>
<_><internalNodes>0 -1 1482 -0.037330627</internalNodes><leafValues>0.22433473 -0.06786533</leafValues></_>
<_><internalNodes>0 -1 1483 0.0010757446</internalNodes><leafValues>-0.11380295 0.15856937</leafValues></_>
<_><internalNodes>0 -1 1484 -0.0030441284</internalNodes><leafValues>-0.32431823 0.047951896</leafValues></_>
<_><internalNodes>0 -1 1485 -0.007713318</internalNodes><leafValues>0.15100877 -0.09106172</leafValues></_>
<_><internalNodes>0 -1 1486 -0.019203186</internalNodes><leafValues>-0.21057317 0.059549037</leafValues></_>
<_><internalNodes>0 -1 1487 0.059761047</internalNodes><leafValues>0.033895653 -0.42509192</leafValues></_>
<_><internalNodes>0 -1 1488 0.0021743774</internalNodes><leafValues>0.03509195 -0.43562207</leafValues></_>
<_><internalNodes>0 -1 1489 -0.08182526</internalNodes><leafValues>-0.57945836 0.023425255</leafValues></_>
<_><internalNodes>0 -1 1490 0.0009841919</internalNodes><leafValues>-0.1276256 0.108291246</leafValues></_>
<_><internalNodes>0 -1 1491 0.014076233</internalNodes><leafValues>0.041518614 -0.34741843</leafValues></_>
<_><internalNodes>0 -1 1492 -0.35547638</internalNodes><leafValues>0.27268717 -0.04490371</leafValues></_>
<_><internalNodes>0 -1 1493 0.0074386597</internalNodes><leafValues>0.044878248 -0.33736104</leafValues></_>
<_><internalNodes>0 -1 1494 -0.0135269165</internalNodes><leafValues>0.2837811 -0.05309053</leafValues></_>
<_><internalNodes>0 -1 1495 0.0004348755</internalNodes><leafValues>-0.12110716 0.103713594</leafValues></_>
<_><internalNodes>0 -1 1496 0.027671814</internalNodes><leafValues>0.046011463 -0.313621</leafValues></_>
<_><internalNodes>0 -1 1497 -0.0028152466</internalNodes><leafValues>0.1462083 -0.088063695</leafValues></_>
<_><internalNodes>0 -1 1498 -0.008125305</internalNodes><leafValues>-0.36912364 0.04487073</leafValues></_>
<_><internalNodes>0 -1 1499 0.029548645</internalNodes><leafValues>0.028911093 -0.3520297</leafValues></_>
<_><internalNodes>0 -1 1500 -0.0025863647</internalNodes><leafValues>-0.4059159 0.034527387</leafValues></_>
<_><internalNodes>0 -1 1501 0.0020370483</internalNodes><leafValues>-0.14762925 0.109384365</leafValues></_>
<_><internalNodes>0 -1 1502 0.0055618286</internalNodes><leafValues>-0.073471606 0.16116318</leafValues></_>
<_><internalNodes>0 -1 1503 -0.003227234</internalNodes><leafValues>-0.43027672 0.030739557</leafValues></_>
<_><internalNodes>0 -1 1504 -0.0046463013</internalNodes><leafValues>-0.4126321 0.025941625</leafValues></_>
<_><internalNodes>0 -1 1505 -0.0036392212</internalNodes><leafValues>-0.31597754 0.036592763</leafValues></_>
<_><internalNodes>0 -1 1506 0.0013046265</internalNodes><leafValues>-0.1261163 0.08888972</leafValues></_>
<_><internalNodes>0 -1 1507 -0.013618469</internalNodes><leafValues>0.22808199 -0.05668388</leafValues></_>
<_><internalNodes>0 -1 1508 -0.0046463013</internalNodes><leafValues>0.16006312 -0.07588048</leafValues></_>
<_><internalNodes>0 -1 1509 -0.004966736</internalNodes><leafValues>0.25305134 -0.056270234</leafValues></_>
<_><internalNodes>0 -1 1510 -0.01197052</internalNodes><leafValues>-0.36814037 0.03061423</leafValues></_>
<_><internalNodes>0 -1 1511 -0.0033187866</internalNodes><leafValues>-0.3156397 0.032497935</leafValues></_>
<_><internalNodes>0 -1 1512 0.019889832</internalNodes><leafValues>-0.057592317 0.19584242</leafValues></_>
<_><internalNodes>0 -1 1513 -0.0027694702</internalNodes><leafValues>-0.30318502 0.045064982</leafValues></_>
<_><internalNodes>0 -1 1514 0.0035476685</internalNodes><leafValues>0.026425513 -0.420482</leafValues></_>
<_><internalNodes>0 -1 1515 -0.0009384155</internalNodes><leafValues>0.09173713 -0.1650603</leafValues></_>
<_><internalNodes>0 -1 1516 -0.0055160522</internalNodes><leafValues>-0.52850777 0.026036799</leafValues></_>
<_><internalNodes>0 -1 1517 0.005836487</internalNodes><leafValues>-0.04002992 0.30840284</leafValues></_>
<_><internalNodes>0 -1 1518 0.00016021729</internalNodes><leafValues>-0.105941154 0.124389365</leafValues></_>
<_><internalNodes>0 -1 1519 0.6097183</internalNodes><leafValues>-0.048753854 0.25761312</leafValues></_>
<_><internalNodes>0 -1 1520 0.0057907104</internalNodes><leafValues>-0.031287983 0.40416443</leafValues></_>
<_><internalNodes>0 -1 1521 -0.023139954</internalNodes><leafValues>0.3289026 -0.033969328</leafValues></_>
<_><internalNodes>0 -1 1522 0.0017166138</internalNodes><leafValues>-0.0818549 0.1320433</leafValues></_>
<_><internalNodes>0 -1 1523 -0.041130066</internalNodes><leafValues>-0.34003642 0.03717292</leafValues></_>
<_><internalNodes>0 -1 1524 0.0049209595</internalNodes><leafValues>0.030312741 -0.3989417</leafValues></_>
<_><internalNodes>0 -1 1525 0.017921448</internalNodes><leafValues>0.03605119 -0.4469834</leafValues></_>
<_><internalNodes>0 -1 1526 0.014717102</internalNodes><leafValues>-0.032157652 0.37592945</leafValues></_>
<_><internalNodes>0 -1 1527 -0.03325653</internalNodes><leafValues>0.47253677 -0.025336143</leafValues></_>
<_><internalNodes>0 -1 1528 0.016548157</internalNodes><leafValues>0.01846952 -0.6298581</leafValues></_>
<_><internalNodes>0 -1 1529 0.0107803345</internalNodes><leafValues>-0.1638983 0.0671968</leafValues></_>
<_><internalNodes>0 -1 1530 -0.024101257</internalNodes><leafValues>0.2855611 -0.040393792</leafValues></_>
<_><internalNodes>0 -1 1531 0.004508972</internalNodes><leafValues>0.029451348 -0.43351287</leafValues></_>
<_><internalNodes>0 -1 1532 -0.0034103394</internalNodes><leafValues>-0.41324872 0.023223981</leafValues></_>
<_><internalNodes>0 -1 1533 -0.022773743</internalNodes><leafValues>-0.4776035 0.020687385</leafValues></_>
<_><internalNodes>0 -1 1534 0.013710022</internalNodes><leafValues>-0.09210032 0.17476581</leafValues></_>
<_><internalNodes>0 -1 1535 -0.00075531006</internalNodes><leafValues>0.089431174 -0.10591644</leafValues></_>
<_><internalNodes>0 -1 1536 -0.0017166138</internalNodes><leafValues>0.24356757 -0.036730234</leafValues></_>
<_><internalNodes>0 -1 1537 0.0034561157</internalNodes><leafValues>-0.13488859 0.0808473</leafValues></_>
<_><internalNodes>0 -1 1538 0.0032730103</internalNodes><leafValues>-0.06116905 0.2348277</leafValues></_>
<_><internalNodes>0 -1 1539 0.0039138794</internalNodes><leafValues>0.028734026 -0.45499364</leafValues></_>
<_><internalNodes>0 -1 1540 0.02735138</internalNodes><leafValues>-0.03106425 0.28314272</leafValues></_>
<_><internalNodes>0 -1 1541 -0.0041885376</internalNodes><leafValues>-0.33604488 0.028385451</leafValues></_>
<_><internalNodes>0 -1 1542 -0.001121521</internalNodes><leafValues>-0.36149666 0.026088346</leafValues></_>
<_><internalNodes>0 -1 1543 -0.0022659302</internalNodes><leafValues>-0.42214438 0.027167248</leafValues></_>
<_><internalNodes>0 -1 1544 0.015083313</internalNodes><leafValues>-0.05934015 0.18998587</leafValues></_>
<_><internalNodes>0 -1 1545 0.027626038</internalNodes><leafValues>-0.026199423 0.38924187</leafValues></_>
<_><internalNodes>0 -1 1546 0.0057907104</internalNodes><leafValues>0.012675523 -0.8033308</leafValues></_>
<_><internalNodes>0 -1 1547 -0.0034103394</internalNodes><leafValues>0.26329738 -0.048230093</leafValues></_>
<_><internalNodes>0 -1 1548 0.00075531006</internalNodes><leafValues>0.05278955 -0.19400689</leafValues></_>
<_><internalNodes>0 -1 1549 -0.0012588501</internalNodes><leafValues>0.21652026 -0.049771667</leafValues></_>
<_><internalNodes>0 -1 1550 -0.0028152466</internalNodes><leafValues>0.09668594 -0.117387794</leafValues></_>
<_><internalNodes>0 -1 1551 0.08123016</internalNodes><leafValues>0.013125266 -0.67619354</leafValues></_>
<_><internalNodes>0 -1 1552 -0.004600525</internalNodes><leafValues>0.123244815 -0.10577742</leafValues></_>
<_><internalNodes>0 -1 1553 -0.009498596</internalNodes><leafValues>0.2834346 -0.036481112</leafValues></_>
<_><internalNodes>0 -1 1554 -0.0018081665</internalNodes><leafValues>0.11416134 -0.09522705</leafValues></_>
<_><internalNodes>0 -1 1555 0.01096344</internalNodes><leafValues>0.034121975 -0.3711062</leafValues></_>
<_><internalNodes>0 -1 1556 -0.003501892</internalNodes><leafValues>-0.3573573 0.028624075</leafValues></_>
<_><internalNodes>0 -1 1557 0.005378723</internalNodes><leafValues>0.027166175 -0.4592973</leafValues></_>
<_><internalNodes>0 -1 1558 0.02620697</internalNodes><leafValues>-0.06394208 0.14809686</leafValues></_>
<_><internalNodes>0 -1 1559 0.0070724487</internalNodes><leafValues>0.023547092 -0.3789468</leafValues></_>
<_><internalNodes>0 -1 1560 0.0066604614</internalNodes><leafValues>-0.059635732 0.17095979</leafValues></_>
<_><internalNodes>0 -1 1561 -0.005973816</internalNodes><leafValues>-0.558841 0.01891664</leafValues></_>
<_><internalNodes>0 -1 1562 0.02684784</internalNodes><leafValues>-0.059434477 0.19510917</leafValues></_>
<_><internalNodes>0 -1 1563 0.0055618286</internalNodes><leafValues>0.025915569 -0.35061723</leafValues></_>
<_><internalNodes>0 -1 1564 -0.03554535</internalNodes><leafValues>0.35277873 -0.028878635</leafValues></_>
<_><internalNodes>0 -1 1565 0.0018997192</internalNodes><leafValues>0.050202057 -0.21266085</leafValues></_>
<_><internalNodes>0 -1 1566 -0.011054993</internalNodes><leafValues>-0.3815758 0.02451153</leafValues></_>
<_><internalNodes>0 -1 1567 -0.008033752</internalNodes><leafValues>-0.4459572 0.023271568</leafValues></_>
<_><internalNodes>0 -1 1568 0.02570343</internalNodes><leafValues>-0.042187482 0.2863413</leafValues></_>
<_><internalNodes>0 -1 1569 -0.051475525</internalNodes><leafValues>-0.3299407 0.036009505</leafValues></_>
<_><internalNodes>0 -1 1570 0.0034561157</internalNodes><leafValues>0.031299137 -0.35235488</leafValues></_>
<_><internalNodes>0 -1 1571 -0.0019454956</internalNodes><leafValues>0.24191041 -0.047250222</leafValues></_>
<_><internalNodes>0 -1 1572 0.006340027</internalNodes><leafValues>0.056572195 -0.20879686</leafValues></_>
<_><internalNodes>0 -1 1573 0.008399963</internalNodes><leafValues>-0.11368701 0.074341014</leafValues></_>
<_><internalNodes>0 -1 1574 -0.004600525</internalNodes><leafValues>-0.22616632 0.047848172</leafValues></_>
<_><internalNodes>0 -1 1575 -0.0027236938</internalNodes><leafValues>0.12942867 -0.08107985</leafValues></_>
<_><internalNodes>0 -1 1576 -0.0046920776</internalNodes><leafValues>-0.20862183 0.04636671</leafValues></_>
<_><internalNodes>0 -1 1577 0.0024032593</internalNodes><leafValues>-0.055600613 0.24628378</leafValues></_>
<_><internalNodes>0 -1 1578 -0.0025863647</internalNodes><leafValues>0.24556825 -0.054278255</leafValues></_>
<_><internalNodes>0 -1 1579 0.0036392212</internalNodes><leafValues>0.03321599 -0.29697233</leafValues></_>
<_><internalNodes>0 -1 1580 -0.10269928</internalNodes><leafValues>-0.30169797 0.032820646</leafValues></_>
<_><internalNodes>0 -1 1581 -2.2888184e-05</internalNodes><leafValues>0.051408555 -0.18001269</leafValues></_>
<_><internalNodes>0 -1 1582 0.008766174</internalNodes><leafValues>0.02451657 -0.37512326</leafValues></_>
<_><internalNodes>0 -1 1583 0.0027694702</internalNodes><leafValues>0.016424444 -0.4893054</leafValues></_>
<_><internalNodes>0 -1 1584 0.018745422</internalNodes><leafValues>0.015208036 -0.41450933</leafValues></_>
<_><internalNodes>0 -1 1585 0.0023117065</internalNodes><leafValues>-0.054455727 0.12673484</leafValues></_>
<_><internalNodes>0 -1 1586 0.009773254</internalNodes><leafValues>-0.051015496 0.20358181</leafValues></_>
<_><internalNodes>0 -1 1587 0.016365051</internalNodes><leafValues>0.016207801 -0.6209904</leafValues></_>
<_><internalNodes>0 -1 1588 0.0034561157</internalNodes><leafValues>-0.093005516 0.116329014</leafValues></_>
<_><internalNodes>0 -1 1589 0.0041885376</internalNodes><leafValues>-0.06652392 0.17136373</leafValues></_>
<_><internalNodes>0 -1 1590 0.0050582886</internalNodes><leafValues>0.027342632 -0.3386404</leafValues></_>
<_><internalNodes>0 -1 1591 0.004005432</internalNodes><leafValues>-0.041594964 0.19559029</leafValues></_>
<_><internalNodes>0 -1 1592 0.0077590942</internalNodes><leafValues>0.029285658 -0.42149383</leafValues></_>
<_><internalNodes>0 -1 1593 0.0062942505</internalNodes><leafValues>0.020804927 -0.51708215</leafValues></_>
<_><internalNodes>0 -1 1594 0.003227234</internalNodes><leafValues>-0.06341034 0.120543145</leafValues></_>
<_><internalNodes>0 -1 1595 0.008216858</internalNodes><leafValues>-0.05442158 0.17292473</leafValues></_>
<_><internalNodes>0 -1 1596 -0.008766174</internalNodes><leafValues>-0.45774636 0.022779774</leafValues></_>
<_><internalNodes>0 -1 1597 -0.012702942</internalNodes><leafValues>0.43068844 -0.019737214</leafValues></_>
<_><internalNodes>0 -1 1598 0.020576477</internalNodes><leafValues>0.032325566 -0.3037227</leafValues></_>
<_><internalNodes>0 -1 1599 0.001991272</internalNodes><leafValues>0.03228066 -0.25656545</leafValues></_>
<_><internalNodes>0 -1 1600 0.005607605</internalNodes><leafValues>-0.031654775 0.29599315</leafValues></_>
<_><internalNodes>0 -1 1601 0.0030441284</internalNodes><leafValues>0.034389917 -0.25392348</leafValues></_>
<_><internalNodes>0 -1 1602 -0.0073013306</internalNodes><leafValues>-0.2887516 0.034941077</leafValues></_>
<_><internalNodes>0 -1 1603 -0.03289032</internalNodes><leafValues>0.2176571 -0.044199836</leafValues></_>
<_><internalNodes>0 -1 1604 -0.0032730103</internalNodes><leafValues>-0.34141725 0.029992068</leafValues></_>
<_><internalNodes>0 -1 1605 -0.0022201538</internalNodes><leafValues>0.1586546 -0.06302052</leafValues></_>
<_><internalNodes>0 -1 1606 0.0062942505</internalNodes><leafValues>0.029827423 -0.29767796</leafValues></_>
<_><internalNodes>0 -1 1607 0.0002975464</internalNodes><leafValues>-0.06717188 0.12540583</leafValues></_>
<_><internalNodes>0 -1 1608 0.003868103</internalNodes><leafValues>0.017431412 -0.47543657</leafValues></_>
<_><internalNodes>0 -1 1609 0.006843567</internalNodes><leafValues>0.013136662 -0.6347966</leafValues></_>
<_><internalNodes>0 -1 1610 0.0036392212</internalNodes><leafValues>-0.050516017 0.21347004</leafValues></_>
<_><internalNodes>0 -1 1611 0.120140076</internalNodes><leafValues>0.015782537 -0.64589643</leafValues></_>
<_><internalNodes>0 -1 1612 0.0022659302</internalNodes><leafValues>0.03350588 -0.18692327</leafValues></_>
<_><internalNodes>0 -1 1613 -0.048545837</internalNodes><leafValues>-0.49577215 0.015854182</leafValues></_>
<_><internalNodes>0 -1 1614 -0.007484436</internalNodes><leafValues>0.06617692 -0.13573383</leafValues></_>
<_><internalNodes>0 -1 1615 0.0030441284</internalNodes><leafValues>-0.044069793 0.24170262</leafValues></_>
<_><internalNodes>0 -1 1616 -0.041862488</internalNodes><leafValues>-0.40245476 0.028512832</leafValues></_>
<_><internalNodes>0 -1 1617 0.00016021729</internalNodes><leafValues>-0.116807766 0.07826172</leafValues></_>
<_><internalNodes>0 -1 1618 0.0078048706</internalNodes><leafValues>-0.071420655 0.12229538</leafValues></_>
<_><internalNodes>0 -1 1619 0.006385803</internalNodes><leafValues>0.015108147 -0.58373415</leafValues></_>
<_><internalNodes>0 -1 1620 -0.0026779175</internalNodes><leafValues>-0.27229008 0.035914708</leafValues></_>
<_><internalNodes>0 -1 1621 0.005378723</internalNodes><leafValues>0.031902768 -0.2998646</leafValues></_>
<_><internalNodes>0 -1 1622 0.0022659302</internalNodes><leafValues>-0.047221266 0.19384511</leafValues></_>
<_><internalNodes>0 -1 1623 0.010002136</internalNodes><leafValues>0.026587566 -0.2777203</leafValues></_>
<_><internalNodes>0 -1 1624 -0.0051956177</internalNodes><leafValues>-0.24576616 0.034095958</leafValues></_>
<_><internalNodes>0 -1 1625 0.0014419556</internalNodes><leafValues>-0.09107269 0.123814985</leafValues></_>
<_><internalNodes>0 -1 1626 0.0013961792</internalNodes><leafValues>-0.0559087 0.21493861</leafValues></_>
<_><internalNodes>0 -1 1627 -0.00034332275</internalNodes><leafValues>0.07701012 -0.13470007</leafValues></_>
<_><internalNodes>0 -1 1628 -0.0024032593</internalNodes><leafValues>-0.22932187 0.042617716</leafValues></_>
<_><internalNodes>0 -1 1629 0.0005722046</internalNodes><leafValues>-0.07310966 0.119605325</leafValues></_>
<_><internalNodes>0 -1 1630 0.23577118</internalNodes><leafValues>0.018600324 -0.4763156</leafValues></_>
<_><internalNodes>0 -1 1631 0.021080017</internalNodes><leafValues>0.012577693 -0.5026347</leafValues></_>
<_><internalNodes>0 -1 1632 0.01599884</internalNodes><leafValues>-0.056332022 0.15753043</leafValues></_>
<_><internalNodes>0 -1 1633 0.010551453</internalNodes><leafValues>-0.042575516 0.19688831</leafValues></_>
<_><internalNodes>0 -1 1634 0.004371643</internalNodes><leafValues>-0.022252453 0.32486463</leafValues></_>
<_><internalNodes>0 -1 1635 -0.0038223267</internalNodes><leafValues>0.1115612 -0.0770642</leafValues></_>
<_><internalNodes>0 -1 1636 -0.015724182</internalNodes><leafValues>-0.3608035 0.028138606</leafValues></_>
<_><internalNodes>0 -1 1637 -0.029090881</internalNodes><leafValues>0.29028693 -0.039717898</leafValues></_>
<_><internalNodes>0 -1 1638 0.0073013306</internalNodes><leafValues>0.035285585 -0.25839463</leafValues></_>
<_><internalNodes>0 -1 1639 -0.012886047</internalNodes><leafValues>-0.42026857 0.020534664</leafValues></_>
<_><internalNodes>0 -1 1640 -0.04058075</internalNodes><leafValues>0.16808946 -0.04639756</leafValues></_>
<_><internalNodes>0 -1 1641 -0.029594421</internalNodes><leafValues>0.62156814 -0.013350228</leafValues></_>
<_><internalNodes>0 -1 1642 0.022361755</internalNodes><leafValues>0.033318218 -0.3259443</leafValues></_>
<_><internalNodes>0 -1 1643 -0.007850647</internalNodes><leafValues>0.085258015 -0.13339911</leafValues></_>
<_><internalNodes>0 -1 1644 0.08333588</internalNodes><leafValues>-0.023470027 0.3921805</leafValues></_>
<_><internalNodes>0 -1 1645 -0.01663971</internalNodes><leafValues>0.352555 -0.021322304</leafValues></_>
<_><internalNodes>0 -1 1646 0.13721466</internalNodes><leafValues>0.020403748 -0.44591227</leafValues></_>
<_><internalNodes>0 -1 1647 -0.0014419556</internalNodes><leafValues>0.07043744 -0.09533629</leafValues></_>
<_><internalNodes>0 -1 1648 0.0056991577</internalNodes><leafValues>0.018300455 -0.51768684</leafValues></_>
<_><internalNodes>0 -1 1649 0.0027694702</internalNodes><leafValues>0.029564384 -0.30728155</leafValues></_>
<_><internalNodes>0 -1 1650 -0.004508972</internalNodes><leafValues>-0.323156 0.01804249</leafValues></_>
<_><internalNodes>0 -1 1651 0.054130554</internalNodes><leafValues>0.03404275 -0.22613981</leafValues></_>
<_><internalNodes>0 -1 1652 -0.02268219</internalNodes><leafValues>0.17664678 -0.05279766</leafValues></_>
<_><internalNodes>0 -1 1653 0.0008468628</internalNodes><leafValues>-0.0441467 0.15155356</leafValues></_>
<_><internalNodes>0 -1 1654 0.008995056</internalNodes><leafValues>0.06499855 -0.15345016</leafValues></_>
<_><internalNodes>0 -1 1655 -0.015174866</internalNodes><leafValues>-0.11776219 0.069601096</leafValues></_>
<_><internalNodes>0 -1 1656 0.0121536255</internalNodes><leafValues>-0.055008862 0.12821022</leafValues></_>
<_><internalNodes>0 -1 1657 0.009498596</internalNodes><leafValues>-0.015938511 0.49125475</leafValues></_>
<_><internalNodes>0 -1 1658 -0.0038223267</internalNodes><leafValues>-0.33194152 0.021357512</leafValues></_>
<_><internalNodes>0 -1 1659 -0.029319763</internalNodes><leafValues>-0.5264505 0.012169828</leafValues></_>
<_><internalNodes>0 -1 1660 0.008308411</internalNodes><leafValues>0.015416821 -0.5524389</leafValues></_>
<_><internalNodes>0 -1 1661 -0.010505676</internalNodes><leafValues>-0.29149038 0.02260543</leafValues></_>
<_><internalNodes>0 -1 1662 0.047813416</internalNodes><leafValues>-0.022563815 0.45436814</leafValues></_>
<_><internalNodes>0 -1 1663 0.010002136</internalNodes><leafValues>0.017639587 -0.42713845</leafValues></_>
<_><internalNodes>0 -1 1664 0.004966736</internalNodes><leafValues>0.013682596 -0.48349935</leafValues></_>
<_><internalNodes>0 -1 1665 0.025566101</internalNodes><leafValues>-0.039885096 0.22998174</leafValues></_>
<_><internalNodes>0 -1 1666 0.0018081665</internalNodes><leafValues>-0.044975955 0.19744375</leafValues></_>
<_><internalNodes>0 -1 1667 0.02368927</internalNodes><leafValues>-0.023832234 0.35194746</leafValues></_>
<_><internalNodes>0 -1 1668 0.014579773</internalNodes><leafValues>-0.083976135 0.087144226</leafValues></_>
<_><internalNodes>0 -1 1669 -0.0017166138</internalNodes><leafValues>0.15450765 -0.059183285</leafValues></_>
<_><internalNodes>0 -1 1670 0.114738464</internalNodes><leafValues>0.020129666 -0.38846806</leafValues></_>
<_><internalNodes>0 -1 1671 0.02822113</internalNodes><leafValues>-0.15142503 0.056335393</leafValues></_>
<_><internalNodes>0 -1 1672 0.005470276</internalNodes><leafValues>0.048517566 -0.163629</leafValues></_>
<_><internalNodes>0 -1 1673 0.034950256</internalNodes><leafValues>0.011674702 -0.65969443</leafValues></_>
<_><internalNodes>0 -1 1674 0.032478333</internalNodes><leafValues>-0.031512477 0.27063453</leafValues></_>
<_><internalNodes>0 -1 1675 0.0104599</internalNodes><leafValues>0.019747484 -0.419033</leafValues></_>
<_><internalNodes>0 -1 1676 0.0037765503</internalNodes><leafValues>0.022805516 -0.35515675</leafValues></_>
<_><internalNodes>0 -1 1677 0.0032730103</internalNodes><leafValues>-0.039175175 0.2878025</leafValues></_>
<_><internalNodes>0 -1 1678 -0.032981873</internalNodes><leafValues>-0.39896697 0.025098244</leafValues></_>
<_><internalNodes>0 -1 1679 -0.030326843</internalNodes><leafValues>-0.46831557 0.018880457</leafValues></_>
<_><internalNodes>0 -1 1680 0.0022201538</internalNodes><leafValues>0.021690719 -0.3976948</leafValues></_>
<_><internalNodes>0 -1 1681 -0.0009384155</internalNodes><leafValues>0.108047076 -0.08153259</leafValues></_>
<_><internalNodes>0 -1 1682 0.017875671</internalNodes><leafValues>0.019404719 -0.31366423</leafValues></_>
<_><internalNodes>0 -1 1683 -0.0021743774</internalNodes><leafValues>-0.20527948 0.0299997</leafValues></_>
<_><internalNodes>0 -1 1684 0.009178162</internalNodes><leafValues>-0.09556135 0.07671263</leafValues></_>
<_><internalNodes>0 -1 1685 0.018745422</internalNodes><leafValues>0.013430099 -0.52887344</leafValues></_>
<_><internalNodes>0 -1 1686 0.005241394</internalNodes><leafValues>0.028428461 -0.23216508</leafValues></_>
<_><internalNodes>0 -1 1687 -0.0021743774</internalNodes><leafValues>-0.21809322 0.03270032</leafValues></_>
<_><internalNodes>0 -1 1688 0.0016708374</internalNodes><leafValues>-0.04312386 0.20870128</leafValues></_>
<_><internalNodes>0 -1 1689 0.0015335083</internalNodes><leafValues>0.03947563 -0.24476457</leafValues></_>
<_><internalNodes>0 -1 1690 -0.008674622</internalNodes><leafValues>-0.18713611 0.042542994</leafValues></_>
<_><internalNodes>0 -1 1691 -0.0011672974</internalNodes><leafValues>0.17123008 -0.07540841</leafValues></_>
<_><internalNodes>0 -1 1692 -0.0011672974</internalNodes><leafValues>0.13019395 -0.06280444</leafValues></_>
<_><internalNodes>0 -1 1693 0.035087585</internalNodes><leafValues>0.020654283 -0.43148768</leafValues></_>
<_><internalNodes>0 -1 1694 0.0027236938</internalNodes><leafValues>0.03928627 -0.22355908</leafValues></_>
<_><internalNodes>0 -1 1695 -0.016777039</internalNodes><leafValues>0.27251148 -0.027070407</leafValues></_>
<_><internalNodes>0 -1 1696 0.023918152</internalNodes><leafValues>0.030977497 -0.2738626</leafValues></_>
<_><internalNodes>0 -1 1697 -0.025566101</internalNodes><leafValues>0.44673297 -0.021302853</leafValues></_>
<_><internalNodes>0 -1 1698 -0.00025177002</internalNodes><leafValues>-0.17689309 0.05396755</leafValues></_>
<_><internalNodes>0 -1 1699 0.0073928833</internalNodes><leafValues>0.025401106 -0.33412194</leafValues></_>
<_><internalNodes>0 -1 1700 0.0024032593</internalNodes><leafValues>0.031247003 -0.28248528</leafValues></_>
<_><internalNodes>0 -1 1701 0.00945282</internalNodes><leafValues>-0.02282727 0.4097945</leafValues></_>
<_><internalNodes>0 -1 1702 -0.0005722046</internalNodes><leafValues>0.17305945 -0.03438313</leafValues></_>
<_><internalNodes>0 -1 1703 -0.0015335083</internalNodes><leafValues>0.071680695 -0.12389819</leafValues></_>
<_><internalNodes>0 -1 1704 -0.011924744</internalNodes><leafValues>0.39664757 -0.022796502</leafValues></_>
<_><internalNodes>0 -1 1705 -0.024101257</internalNodes><leafValues>0.22019307 -0.03507853</leafValues></_>
<_><internalNodes>0 -1 1706 -0.6733017</internalNodes><leafValues>0.33520254 -0.023810236</leafValues></_>
<_><internalNodes>0 -1 1707 0.00034332275</internalNodes><leafValues>-0.07085738 0.08724453</leafValues></_>
<_><internalNodes>0 -1 1708 0.01750946</internalNodes><leafValues>-0.0259082 0.3265204</leafValues></_>
<_><internalNodes>0 -1 1709 -0.0038223267</internalNodes><leafValues>-0.46614224 0.016548773</leafValues></_>
<_><internalNodes>0 -1 1710 -0.0024032593</internalNodes><leafValues>-0.30047393 0.025160033</leafValues></_>
<_><internalNodes>0 -1 1711 0.0012130737</internalNodes><leafValues>-0.17122078 0.051638056</leafValues></_>
<_><internalNodes>0 -1 1712 0.00048065186</internalNodes><leafValues>-0.049780563 0.17509812</leafValues></_>
<_><internalNodes>0 -1 1713 -0.0035934448</internalNodes><leafValues>-0.17347579 0.046686504</leafValues></_>
<_><internalNodes>0 -1 1714 0.0015335083</internalNodes><leafValues>-0.058569904 0.14214271</leafValues></_>
<_><internalNodes>0 -1 1715 0.03907013</internalNodes><leafValues>0.015046944 -0.4159741</leafValues></_>
<_><internalNodes>0 -1 1716 -0.004005432</internalNodes><leafValues>-0.58698124 0.0148279695</leafValues></_>
<_><internalNodes>0 -1 1717 0.00048065186</internalNodes><leafValues>-0.05073323 0.12846306</leafValues></_>
<_><internalNodes>0 -1 1718 0.0825119</internalNodes><leafValues>0.027654069 -0.29385576</leafValues></_>
<_><internalNodes>0 -1 1719 -0.005836487</internalNodes><leafValues>-0.46921605 0.012000832</leafValues></_>
<_><internalNodes>0 -1 1720 0.021125793</internalNodes><leafValues>0.011789104 -0.557414</leafValues></_>
<_><internalNodes>0 -1 1721 -0.008903503</internalNodes><leafValues>0.09869464 -0.071618505</leafValues></_>
<_><internalNodes>0 -1 1722 -0.061317444</internalNodes><leafValues>0.6384326 -0.013270931</leafValues></_>
<_><internalNodes>0 -1 1723 -0.006111145</internalNodes><leafValues>0.11928164 -0.07075035</leafValues></_>
<_><internalNodes>0 -1 1724 -0.021583557</internalNodes><leafValues>0.2926385 -0.0345869</leafValues></_>
<_><internalNodes>0 -1 1725 -0.0007095337</internalNodes><leafValues>0.061117638 -0.13304728</leafValues></_>
<_><internalNodes>0 -1 1726 -0.030464172</internalNodes><leafValues>0.1250624 -0.05813204</leafValues></_>
<_><internalNodes>0 -1 1727 0.024009705</internalNodes><leafValues>0.01671241 -0.5578469</leafValues></_>
<_><internalNodes>0 -1 1728 -0.006385803</internalNodes><leafValues>-0.26869726 0.023410548</leafValues></_>
<_><internalNodes>0 -1 1729 0.0030899048</internalNodes><leafValues>-0.04416165 0.14479461</leafValues></_>
<_><internalNodes>0 -1 1730 -0.011787415</internalNodes><leafValues>0.2878367 -0.026228836</leafValues></_>
<_><internalNodes>0 -1 1731 -0.003501892</internalNodes><leafValues>-0.14439225 0.050015274</leafValues></_>
<_><internalNodes>0 -1 1732 0.031105042</internalNodes><leafValues>-0.06751749 0.12202381</leafValues></_>
<_><internalNodes>0 -1 1733 0.036827087</internalNodes><leafValues>0.046978485 -0.12571518</leafValues></_>
<_><internalNodes>0 -1 1734 -0.0036392212</internalNodes><leafValues>-0.39975244 0.020501198</leafValues></_>
<_><internalNodes>0 -1 1735 0.0021743774</internalNodes><leafValues>-0.050113223 0.17485729</leafValues></_>
<_><internalNodes>0 -1 1736 -0.025108337</internalNodes><leafValues>-0.7545679 0.008990148</leafValues></_>
<_><internalNodes>0 -1 1737 0.0030441284</internalNodes><leafValues>-0.08707459 0.09421226</leafValues></_>
<_><internalNodes>0 -1 1738 -0.0590744</internalNodes><leafValues>0.22797437 -0.035246924</leafValues></_>
<_><internalNodes>0 -1 1739 0.012748718</internalNodes><leafValues>0.025625495 -0.4642381</leafValues></_>
<_><internalNodes>0 -1 1740 -0.124671936</internalNodes><leafValues>-0.5073045 0.012247312</leafValues></_>
<_><internalNodes>0 -1 1741 0.0011672974</internalNodes><leafValues>-0.0892946 0.11058983</leafValues></_>
<_><internalNodes>0 -1 1742 0.015266418</internalNodes><leafValues>0.011355502 -0.65348387</leafValues></_>
<_><internalNodes>0 -1 1743 -0.0006637573</internalNodes><leafValues>0.13456291 -0.07009231</leafValues></_>
<_><internalNodes>0 -1 1744 0.018791199</internalNodes><leafValues>-0.040651977 0.27255625</leafValues></_>
<_><internalNodes>0 -1 1745 -0.00020599365</internalNodes><leafValues>0.07338036 -0.13249935</leafValues></_>
<_><internalNodes>0 -1 1746 -0.0031814575</internalNodes><leafValues>-0.5160849 0.016350076</leafValues></_>
<_><internalNodes>0 -1 1747 0.014945984</internalNodes><leafValues>0.017370816 -0.41014224</leafValues></_>
<_><internalNodes>0 -1 1748 -0.036460876</internalNodes><leafValues>0.41864163 -0.017146064</leafValues></_>
<_><internalNodes>0 -1 1749 -0.009864807</internalNodes><leafValues>-0.6628678 0.013072219</leafValues></_>
<_><internalNodes>0 -1 1750 0.0070266724</internalNodes><leafValues>0.029917495 -0.23251551</leafValues></_>
<_><internalNodes>0 -1 1751 0.0007095337</internalNodes><leafValues>-0.050865922 0.16170086</leafValues></_>
<_><internalNodes>0 -1 1752 -0.06278229</internalNodes><leafValues>0.3451962 -0.027509557</leafValues></_>
<_><internalNodes>0 -1 1753 0.010322571</internalNodes><leafValues>-0.05070566 0.15462127</leafValues></_>
<_><internalNodes>0 -1 1754 -0.0013961792</internalNodes><leafValues>-0.24499717 0.033409107</leafValues></_>
<_><internalNodes>0 -1 1755 0.002494812</internalNodes><leafValues>0.040926963 -0.19532868</leafValues></_>
<_><internalNodes>0 -1 1756 -0.0008010864</internalNodes><leafValues>0.1299713 -0.054595493</leafValues></_>
<_><internalNodes>0 -1 1757 -0.005470276</internalNodes><leafValues>0.16716331 -0.044131335</leafValues></_>
<_><internalNodes>0 -1 1758 -0.0046920776</internalNodes><leafValues>-0.27082407 0.03464971</leafValues></_>
<_><internalNodes>0 -1 1759 -0.0036849976</internalNodes><leafValues>-0.24026468 0.026637312</leafValues></_>
<_><internalNodes>0 -1 1760 -0.0006637573</internalNodes><leafValues>0.09744604 -0.08072932</leafValues></_>
<_><internalNodes>0 -1 1761 0.11734772</internalNodes><leafValues>-0.02727069 0.33344445</leafValues></_>
<_><internalNodes>0 -1 1762 0.0010299683</internalNodes><leafValues>-0.043495703 0.18059286</leafValues></_>
<_><internalNodes>0 -1 1763 -0.013938904</internalNodes><leafValues>-0.18568769 0.0328729</leafValues></_>
<_><internalNodes>0 -1 1764 0.0012130737</internalNodes><leafValues>-0.060855206 0.11598196</leafValues></_>
<_><internalNodes>0 -1 1765 0.001625061</internalNodes><leafValues>0.09373017 -0.07485163</leafValues></_>
<_><internalNodes>0 -1 1766 0.0064315796</internalNodes><leafValues>0.030582473 -0.3070985</leafValues></_>
<_><internalNodes>0 -1 1767 -0.0005264282</internalNodes><leafValues>-0.14847346 0.045581363</leafValues></_>
<_><internalNodes>0 -1 1768 0.0039596558</internalNodes><leafValues>0.025212586 -0.24042349</leafValues></_>
<_><internalNodes>0 -1 1769 0.00061798096</internalNodes><leafValues>-0.030377775 0.20110546</leafValues></_>
<_><internalNodes>0 -1 1770 -0.15177155</internalNodes><leafValues>-0.33660406 0.025165023</leafValues></_>
<_><internalNodes>0 -1 1771 -0.016685486</internalNodes><leafValues>0.300967 -0.025519226</leafValues></_>
<_><internalNodes>0 -1 1772 0.0008010864</internalNodes><leafValues>-0.1529074 0.06420029</leafValues></_>
<_><internalNodes>0 -1 1773 0.00844574</internalNodes><leafValues>0.03571087 -0.23658209</leafValues></_>
<_><internalNodes>0 -1 1774 0.0032730103</internalNodes><leafValues>-0.04344508 0.20924108</leafValues></_>
<_><internalNodes>0 -1 1775 0.026390076</internalNodes><leafValues>0.020000882 -0.44555622</leafValues></_>
<_><internalNodes>0 -1 1776 0.011100769</internalNodes><leafValues>0.064720415 -0.11375772</leafValues></_>
<_><internalNodes>0 -1 1777 0.0009841919</internalNodes><leafValues>-0.055468258 0.15362996</leafValues></_>
<_><internalNodes>0 -1 1778 0.0015335083</internalNodes><leafValues>-0.09215068 0.07817101</leafValues></_>
<_><internalNodes>0 -1 1779 -0.004234314</internalNodes><leafValues>0.19163564 -0.036663763</leafValues></_>
<_><internalNodes>0 -1 1780 0.0030441284</internalNodes><leafValues>-0.18700334 0.03505442</leafValues></_>
<_><internalNodes>0 -1 1781 -0.0020828247</internalNodes><leafValues>0.1082688 -0.066909805</leafValues></_>
<_><internalNodes>0 -1 1782 -0.0075302124</internalNodes><leafValues>-0.30756178 0.03496362</leafValues></_>
<_><internalNodes>0 -1 1783 -0.0045547485</internalNodes><leafValues>-0.31774795 0.02202326</leafValues></_>
<_><internalNodes>0 -1 1784 -0.016090393</internalNodes><leafValues>0.12937485 -0.060782533</leafValues></_>
<_><internalNodes>0 -1 1785 0.0026779175</internalNodes><leafValues>-0.05700794 0.1152705</leafValues></_>
<_><internalNodes>0 -1 1786 -0.007713318</internalNodes><leafValues>0.20952754 -0.0421876</leafValues></_>
<_><internalNodes>0 -1 1787 -0.06497955</internalNodes><leafValues>-0.37765893 0.022699757</leafValues></_>
<_><internalNodes>0 -1 1788 -0.008995056</internalNodes><leafValues>0.5424536 -0.016416952</leafValues></_>
<_><internalNodes>0 -1 1789 -0.024238586</internalNodes><leafValues>-0.5616287 0.013371385</leafValues></_>
<_><internalNodes>0 -1 1790 -0.014350891</internalNodes><leafValues>0.19076654 -0.038047876</leafValues></_>
<_><internalNodes>0 -1 1791 0.011238098</internalNodes><leafValues>0.02264532 -0.34540573</leafValues></_>
<_><internalNodes>0 -1 1792 -0.009132385</internalNodes><leafValues>-0.4191397 0.013338951</leafValues></_>
<_><internalNodes>0 -1 1793 0.004875183</internalNodes><leafValues>-0.06492412 0.1386183</leafValues></_>
<_><internalNodes>0 -1 1794 0.037376404</internalNodes><leafValues>-0.07731495 0.09419733</leafValues></_>
<_><internalNodes>0 -1 1795 0.0038223267</internalNodes><leafValues>0.021515172 -0.2304352</leafValues></_>
<_><internalNodes>0 -1 1796 0.13968658</internalNodes><leafValues>-0.02039639 0.31570533</leafValues></_>
<_><internalNodes>0 -1 1797 0.011238098</internalNodes><leafValues>0.023646872 -0.29467815</leafValues></_>
<_><internalNodes>0 -1 1798 -0.013710022</internalNodes><leafValues>0.23771334 -0.032408092</leafValues></_>
<_><internalNodes>0 -1 1799 -0.017555237</internalNodes><leafValues>0.41589534 -0.01894171</leafValues></_>
<_><internalNodes>0 -1 1800 0.010185242</internalNodes><leafValues>0.026967654 -0.26082155</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>394</maxWeakCount><stageThreshold>-2.697482</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 1801 0.017280579</internalNodes><leafValues>-0.33596432 0.19248919</leafValues></_>
<_><internalNodes>0 -1 1802 0.21361542</internalNodes><leafValues>-0.18597773 0.33466625</leafValues></_>
<_><internalNodes>0 -1 1803 0.010917664</internalNodes><leafValues>-0.32584563 0.19472618</leafValues></_>
<_><internalNodes>0 -1 1804 0.0029067993</internalNodes><leafValues>-0.18493415 0.20421185</leafValues></_>
<_><internalNodes>0 -1 1805 0.011054993</internalNodes><leafValues>0.10677423 -0.31852406</leafValues></_>
<_><internalNodes>0 -1 1806 0.0154953</internalNodes><leafValues>-0.15724325 0.18530731</leafValues></_>
<_><internalNodes>0 -1 1807 0.0066604614</internalNodes><leafValues>-0.2731222 0.12935342</leafValues></_>
<_><internalNodes>0 -1 1808 0.023597717</internalNodes><leafValues>-0.11522863 0.2517902</leafValues></_>
<_><internalNodes>0 -1 1809 -0.0024032593</internalNodes><leafValues>0.17668411 -0.15944578</leafValues></_>
<_><internalNodes>0 -1 1810 0.0022659302</internalNodes><leafValues>-0.29067358 0.06873183</leafValues></_>
<_><internalNodes>0 -1 1811 0.010093689</internalNodes><leafValues>-0.1280652 0.16125117</leafValues></_>
<_><internalNodes>0 -1 1812 -0.012702942</internalNodes><leafValues>-0.58068687 0.034440126</leafValues></_>
<_><internalNodes>0 -1 1813 -0.007850647</internalNodes><leafValues>0.14286189 -0.12759458</leafValues></_>
<_><internalNodes>0 -1 1814 -0.006248474</internalNodes><leafValues>-0.3370876 0.047837194</leafValues></_>
<_><internalNodes>0 -1 1815 -0.00034332275</internalNodes><leafValues>0.10313321 -0.18897328</leafValues></_>
<_><internalNodes>0 -1 1816 -0.0014419556</internalNodes><leafValues>0.09450453 -0.21462661</leafValues></_>
<_><internalNodes>0 -1 1817 -0.030830383</internalNodes><leafValues>-0.47591138 0.032709677</leafValues></_>
<_><internalNodes>0 -1 1818 0.005470276</internalNodes><leafValues>-0.06802714 0.22974373</leafValues></_>
<_><internalNodes>0 -1 1819 0.002998352</internalNodes><leafValues>0.03891369 -0.3611352</leafValues></_>
<_><internalNodes>0 -1 1820 -0.0027694702</internalNodes><leafValues>0.22214754 -0.086112805</leafValues></_>
<_><internalNodes>0 -1 1821 0.1495285</internalNodes><leafValues>0.029444564 -0.519801</leafValues></_>
<_><internalNodes>0 -1 1822 -0.004600525</internalNodes><leafValues>-0.43092588 0.026642157</leafValues></_>
<_><internalNodes>0 -1 1823 -0.058296204</internalNodes><leafValues>-0.4487328 0.030752756</leafValues></_>
<_><internalNodes>0 -1 1824 -0.00038909912</internalNodes><leafValues>0.07466044 -0.20491467</leafValues></_>
<_><internalNodes>0 -1 1825 0.0069351196</internalNodes><leafValues>-0.25655058 0.058086812</leafValues></_>
<_><internalNodes>0 -1 1826 -0.018791199</internalNodes><leafValues>0.22680391 -0.061886106</leafValues></_>
<_><internalNodes>0 -1 1827 0.03705597</internalNodes><leafValues>0.039705332 -0.34458655</leafValues></_>
<_><internalNodes>0 -1 1828 0.0034103394</internalNodes><leafValues>0.034903754 -0.39121816</leafValues></_>
<_><internalNodes>0 -1 1829 -0.030967712</internalNodes><leafValues>0.18008155 -0.07344405</leafValues></_>
<_><internalNodes>0 -1 1830 0.11130524</internalNodes><leafValues>0.026534535 -0.42172152</leafValues></_>
<_><internalNodes>0 -1 1831 0.002998352</internalNodes><leafValues>-0.05869512 0.24538487</leafValues></_>
<_><internalNodes>0 -1 1832 -0.017921448</internalNodes><leafValues>-0.2769458 0.048145346</leafValues></_>
<_><internalNodes>0 -1 1833 0.001991272</internalNodes><leafValues>-0.0545422 0.23505877</leafValues></_>
<_><internalNodes>0 -1 1834 0.028312683</internalNodes><leafValues>-0.056690842 0.20724046</leafValues></_>
<_><internalNodes>0 -1 1835 -0.0027236938</internalNodes><leafValues>-0.3260872 0.038584106</leafValues></_>
<_><internalNodes>0 -1 1836 -0.053581238</internalNodes><leafValues>0.2951592 -0.03920124</leafValues></_>
<_><internalNodes>0 -1 1837 -0.0052871704</internalNodes><leafValues>-0.31236634 0.040829375</leafValues></_>
<_><internalNodes>0 -1 1838 0.001625061</internalNodes><leafValues>-0.097878106 0.12958388</leafValues></_>
<_><internalNodes>0 -1 1839 -0.015220642</internalNodes><leafValues>0.5150741 -0.024857357</leafValues></_>
<_><internalNodes>0 -1 1840 0.009635925</internalNodes><leafValues>0.035717957 -0.41936824</leafValues></_>
<_><internalNodes>0 -1 1841 0.0065689087</internalNodes><leafValues>-0.2906542 0.048660126</leafValues></_>
<_><internalNodes>0 -1 1842 -0.11808014</internalNodes><leafValues>-0.4509879 0.024872143</leafValues></_>
<_><internalNodes>0 -1 1843 0.0077590942</internalNodes><leafValues>-0.12464583 0.09272572</leafValues></_>
<_><internalNodes>0 -1 1844 0.0008010864</internalNodes><leafValues>-0.12225506 0.109019876</leafValues></_>
<_><internalNodes>0 -1 1845 0.0034561157</internalNodes><leafValues>0.04083942 -0.40477985</leafValues></_>
<_><internalNodes>0 -1 1846 0.024559021</internalNodes><leafValues>-0.07423448 0.22077549</leafValues></_>
<_><internalNodes>0 -1 1847 -0.0033187866</internalNodes><leafValues>-0.37321955 0.034086924</leafValues></_>
<_><internalNodes>0 -1 1848 0.003364563</internalNodes><leafValues>0.03128618 -0.37696365</leafValues></_>
<_><internalNodes>0 -1 1849 0.063194275</internalNodes><leafValues>0.02889181 -0.40345517</leafValues></_>
<_><internalNodes>0 -1 1850 0.0020828247</internalNodes><leafValues>-0.09510304 0.11246971</leafValues></_>
<_><internalNodes>0 -1 1851 0.008033752</internalNodes><leafValues>-0.077512324 0.18984091</leafValues></_>
<_><internalNodes>0 -1 1852 -0.0023117065</internalNodes><leafValues>-0.23094743 0.050939105</leafValues></_>
<_><internalNodes>0 -1 1853 0.0015335083</internalNodes><leafValues>-0.07240044 0.15052019</leafValues></_>
<_><internalNodes>0 -1 1854 0.004096985</internalNodes><leafValues>0.03545769 -0.32463062</leafValues></_>
<_><internalNodes>0 -1 1855 -0.007713318</internalNodes><leafValues>-0.5616559 0.019400993</leafValues></_>
<_><internalNodes>0 -1 1856 -0.001121521</internalNodes><leafValues>0.09578812 -0.10502802</leafValues></_>
<_><internalNodes>0 -1 1857 0.0034103394</internalNodes><leafValues>0.02954543 -0.3265591</leafValues></_>
<_><internalNodes>0 -1 1858 0.0015792847</internalNodes><leafValues>-0.16385059 0.06537641</leafValues></_>
<_><internalNodes>0 -1 1859 0.0032730103</internalNodes><leafValues>0.015683176 -0.49240094</leafValues></_>
<_><internalNodes>0 -1 1860 -0.087135315</internalNodes><leafValues>-0.2914923 0.033480573</leafValues></_>
<_><internalNodes>0 -1 1861 -0.0126571655</internalNodes><leafValues>0.41120747 -0.02522278</leafValues></_>
<_><internalNodes>0 -1 1862 -0.0009841919</internalNodes><leafValues>0.12683983 -0.08276512</leafValues></_>
<_><internalNodes>0 -1 1863 0.038017273</internalNodes><leafValues>-0.16738966 0.0716</leafValues></_>
<_><internalNodes>0 -1 1864 -0.01096344</internalNodes><leafValues>-0.33543852 0.028614568</leafValues></_>
<_><internalNodes>0 -1 1865 0.00844574</internalNodes><leafValues>-0.03637049 0.34553167</leafValues></_>
<_><internalNodes>0 -1 1866 -0.0018081665</internalNodes><leafValues>0.08986393 -0.11459704</leafValues></_>
<_><internalNodes>0 -1 1867 0.00844574</internalNodes><leafValues>-0.08561778 0.1329187</leafValues></_>
<_><internalNodes>0 -1 1868 0.014030457</internalNodes><leafValues>0.032263596 -0.34997022</leafValues></_>
<_><internalNodes>0 -1 1869 -0.0070724487</internalNodes><leafValues>-0.4672771 0.022631058</leafValues></_>
<_><internalNodes>0 -1 1870 0.009773254</internalNodes><leafValues>0.031037193 -0.30619797</leafValues></_>
<_><internalNodes>0 -1 1871 0.0031814575</internalNodes><leafValues>-0.17175621 0.07607012</leafValues></_>
<_><internalNodes>0 -1 1872 -0.012336731</internalNodes><leafValues>0.37368813 -0.032418024</leafValues></_>
<_><internalNodes>0 -1 1873 0.004096985</internalNodes><leafValues>0.03235486 -0.3835199</leafValues></_>
<_><internalNodes>0 -1 1874 0.0028152466</internalNodes><leafValues>-0.046097483 0.2256726</leafValues></_>
<_><internalNodes>0 -1 1875 -0.00089263916</internalNodes><leafValues>-0.25617677 0.05204725</leafValues></_>
<_><internalNodes>0 -1 1876 -0.001625061</internalNodes><leafValues>0.13993305 -0.07192785</leafValues></_>
<_><internalNodes>0 -1 1877 0.010231018</internalNodes><leafValues>0.02908146 -0.34488264</leafValues></_>
<_><internalNodes>0 -1 1878 0.033302307</internalNodes><leafValues>-0.03731627 0.30691737</leafValues></_>
<_><internalNodes>0 -1 1879 0.0490036</internalNodes><leafValues>0.038065594 -0.2495524</leafValues></_>
<_><internalNodes>0 -1 1880 -0.010734558</internalNodes><leafValues>-0.29455402 0.035257783</leafValues></_>
<_><internalNodes>0 -1 1881 0.020210266</internalNodes><leafValues>0.017638506 -0.50382257</leafValues></_>
<_><internalNodes>0 -1 1882 -0.003364563</internalNodes><leafValues>-0.27331823 0.029037151</leafValues></_>
<_><internalNodes>0 -1 1883 -0.032157898</internalNodes><leafValues>0.4422891 -0.025117751</leafValues></_>
<_><internalNodes>0 -1 1884 0.0018081665</internalNodes><leafValues>-0.15227123 0.07321488</leafValues></_>
<_><internalNodes>0 -1 1885 -0.123664856</internalNodes><leafValues>-0.4197451 0.018510431</leafValues></_>
<_><internalNodes>0 -1 1886 0.010826111</internalNodes><leafValues>-0.11550997 0.08865014</leafValues></_>
<_><internalNodes>0 -1 1887 -0.011741638</internalNodes><leafValues>0.23299637 -0.044166885</leafValues></_>
<_><internalNodes>0 -1 1888 -0.0020828247</internalNodes><leafValues>-0.32070914 0.032203436</leafValues></_>
<_><internalNodes>0 -1 1889 0.011009216</internalNodes><leafValues>-0.054508187 0.18398125</leafValues></_>
<_><internalNodes>0 -1 1890 0.021446228</internalNodes><leafValues>0.025987264 -0.334255</leafValues></_>
<_><internalNodes>0 -1 1891 0.004508972</internalNodes><leafValues>0.021759741 -0.4063607</leafValues></_>
<_><internalNodes>0 -1 1892 -0.017555237</internalNodes><leafValues>0.14890768 -0.07144653</leafValues></_>
<_><internalNodes>0 -1 1893 -0.020393372</internalNodes><leafValues>0.30058366 -0.030913742</leafValues></_>
<_><internalNodes>0 -1 1894 0.027809143</internalNodes><leafValues>0.036302373 -0.32339063</leafValues></_>
<_><internalNodes>0 -1 1895 0.007621765</internalNodes><leafValues>-0.03723739 0.2701984</leafValues></_>
<_><internalNodes>0 -1 1896 -0.022911072</internalNodes><leafValues>-0.15405329 0.079937235</leafValues></_>
<_><internalNodes>0 -1 1897 -0.0078048706</internalNodes><leafValues>-0.41789705 0.022047922</leafValues></_>
<_><internalNodes>0 -1 1898 0.0075302124</internalNodes><leafValues>-0.112601556 0.09309111</leafValues></_>
<_><internalNodes>0 -1 1899 -0.0075302124</internalNodes><leafValues>0.10173973 -0.10922031</leafValues></_>
<_><internalNodes>0 -1 1900 0.0016708374</internalNodes><leafValues>-0.07445163 0.12906186</leafValues></_>
<_><internalNodes>0 -1 1901 0.0031814575</internalNodes><leafValues>0.02028737 -0.38696697</leafValues></_>
<_><internalNodes>0 -1 1902 0.0013504028</internalNodes><leafValues>-0.060520496 0.18893604</leafValues></_>
<_><internalNodes>0 -1 1903 0.00011444092</internalNodes><leafValues>0.06606374 -0.17948529</leafValues></_>
<_><internalNodes>0 -1 1904 0.002128601</internalNodes><leafValues>-0.06903649 0.17894419</leafValues></_>
<_><internalNodes>0 -1 1905 -0.009269714</internalNodes><leafValues>0.06998639 -0.14764795</leafValues></_>
<_><internalNodes>0 -1 1906 0.014030457</internalNodes><leafValues>0.02307489 -0.41393387</leafValues></_>
<_><internalNodes>0 -1 1907 0.006477356</internalNodes><leafValues>0.020110581 -0.435432</leafValues></_>
<_><internalNodes>0 -1 1908 0.006752014</internalNodes><leafValues>0.03049963 -0.28501132</leafValues></_>
<_><internalNodes>0 -1 1909 0.040901184</internalNodes><leafValues>-0.033851765 0.29802755</leafValues></_>
<_><internalNodes>0 -1 1910 0.016365051</internalNodes><leafValues>-0.04324408 0.1641927</leafValues></_>
<_><internalNodes>0 -1 1911 -0.017784119</internalNodes><leafValues>0.22836085 -0.046822798</leafValues></_>
<_><internalNodes>0 -1 1912 0.0010757446</internalNodes><leafValues>-0.07774779 0.13219775</leafValues></_>
<_><internalNodes>0 -1 1913 0.008674622</internalNodes><leafValues>0.027891645 -0.32540375</leafValues></_>
<_><internalNodes>0 -1 1914 -0.0149002075</internalNodes><leafValues>0.17990449 -0.053814244</leafValues></_>
<_><internalNodes>0 -1 1915 0.00038909912</internalNodes><leafValues>-0.09176723 0.099920265</leafValues></_>
<_><internalNodes>0 -1 1916 0.003868103</internalNodes><leafValues>0.022387598 -0.40194985</leafValues></_>
<_><internalNodes>0 -1 1917 -0.0044174194</internalNodes><leafValues>-0.33012098 0.028929157</leafValues></_>
<_><internalNodes>0 -1 1918 0.0025863647</internalNodes><leafValues>-0.063071385 0.16757566</leafValues></_>
<_><internalNodes>0 -1 1919 0.0030441284</internalNodes><leafValues>0.039303005 -0.31554124</leafValues></_>
<_><internalNodes>0 -1 1920 0.001625061</internalNodes><leafValues>-0.19671683 0.040812083</leafValues></_>
<_><internalNodes>0 -1 1921 0.0016708374</internalNodes><leafValues>-0.045175105 0.19837996</leafValues></_>
<_><internalNodes>0 -1 1922 0.07486725</internalNodes><leafValues>0.021144116 -0.4286854</leafValues></_>
<_><internalNodes>0 -1 1923 -0.024101257</internalNodes><leafValues>0.090439364 -0.09442149</leafValues></_>
<_><internalNodes>0 -1 1924 -0.0025863647</internalNodes><leafValues>0.070579596 -0.14687093</leafValues></_>
<_><internalNodes>0 -1 1925 -0.0073013306</internalNodes><leafValues>-0.34377617 0.0280522</leafValues></_>
<_><internalNodes>0 -1 1926 -0.0055618286</internalNodes><leafValues>0.22257407 -0.043355834</leafValues></_>
<_><internalNodes>0 -1 1927 -0.0015792847</internalNodes><leafValues>-0.21219313 0.03740089</leafValues></_>
<_><internalNodes>0 -1 1928 0.00020599365</internalNodes><leafValues>-0.12039741 0.071557544</leafValues></_>
<_><internalNodes>0 -1 1929 0.0019454956</internalNodes><leafValues>-0.036148965 0.23800991</leafValues></_>
<_><internalNodes>0 -1 1930 0.0056533813</internalNodes><leafValues>0.021793 -0.4262771</leafValues></_>
<_><internalNodes>0 -1 1931 0.025382996</internalNodes><leafValues>-0.084149346 0.108552255</leafValues></_>
<_><internalNodes>0 -1 1932 0.018836975</internalNodes><leafValues>-0.054547496 0.15954706</leafValues></_>
<_><internalNodes>0 -1 1933 -0.0045547485</internalNodes><leafValues>0.13509752 -0.06696321</leafValues></_>
<_><internalNodes>0 -1 1934 0.0041885376</internalNodes><leafValues>0.025832696 -0.37881067</leafValues></_>
<_><internalNodes>0 -1 1935 -0.003868103</internalNodes><leafValues>-0.3728668 0.018399501</leafValues></_>
<_><internalNodes>0 -1 1936 -0.031471252</internalNodes><leafValues>0.3401001 -0.02752457</leafValues></_>
<_><internalNodes>0 -1 1937 0.15232086</internalNodes><leafValues>0.017040102 -0.5579325</leafValues></_>
<_><internalNodes>0 -1 1938 0.32068634</internalNodes><leafValues>0.030751092 -0.30079135</leafValues></_>
<_><internalNodes>0 -1 1939 0.004234314</internalNodes><leafValues>0.028300324 -0.2586484</leafValues></_>
<_><internalNodes>0 -1 1940 -0.067085266</internalNodes><leafValues>0.5606717 -0.017058477</leafValues></_>
<_><internalNodes>0 -1 1941 0.025932312</internalNodes><leafValues>-0.03654495 0.27713287</leafValues></_>
<_><internalNodes>0 -1 1942 0.124168396</internalNodes><leafValues>0.025765305 -0.3713998</leafValues></_>
<_><internalNodes>0 -1 1943 0.0013504028</internalNodes><leafValues>0.06854626 -0.13863239</leafValues></_>
<_><internalNodes>0 -1 1944 0.0031814575</internalNodes><leafValues>-0.11515977 0.09885688</leafValues></_>
<_><internalNodes>0 -1 1945 -0.002861023</internalNodes><leafValues>-0.2911225 0.029350253</leafValues></_>
<_><internalNodes>0 -1 1946 -0.00020599365</internalNodes><leafValues>0.07301834 -0.10301732</leafValues></_>
<_><internalNodes>0 -1 1947 -0.049964905</internalNodes><leafValues>-0.5554308 0.012681795</leafValues></_>
<_><internalNodes>0 -1 1948 -0.01915741</internalNodes><leafValues>-0.29853755 0.029472746</leafValues></_>
<_><internalNodes>0 -1 1949 0.015403748</internalNodes><leafValues>-0.035731517 0.19870618</leafValues></_>
<_><internalNodes>0 -1 1950 0.006111145</internalNodes><leafValues>0.021681355 -0.36857754</leafValues></_>
<_><internalNodes>0 -1 1951 -0.006248474</internalNodes><leafValues>-0.34666115 0.02713177</leafValues></_>
<_><internalNodes>0 -1 1952 0.00048065186</internalNodes><leafValues>-0.085519135 0.08857127</leafValues></_>
<_><internalNodes>0 -1 1953 -0.0018997192</internalNodes><leafValues>0.11000979 -0.09087534</leafValues></_>
<_><internalNodes>0 -1 1954 -0.009590149</internalNodes><leafValues>0.2753537 -0.033004582</leafValues></_>
<_><internalNodes>0 -1 1955 0.012565613</internalNodes><leafValues>-0.09040499 0.11229412</leafValues></_>
<_><internalNodes>0 -1 1956 0.20812225</internalNodes><leafValues>-0.05067078 0.1842361</leafValues></_>
<_><internalNodes>0 -1 1957 -0.011787415</internalNodes><leafValues>0.13189678 -0.06873534</leafValues></_>
<_><internalNodes>0 -1 1958 -0.027534485</internalNodes><leafValues>0.4337737 -0.02430791</leafValues></_>
<_><internalNodes>0 -1 1959 0.011009216</internalNodes><leafValues>0.017001541 -0.5370632</leafValues></_>
<_><internalNodes>0 -1 1960 -0.054359436</internalNodes><leafValues>0.35585293 -0.023496982</leafValues></_>
<_><internalNodes>0 -1 1961 0.0005264282</internalNodes><leafValues>-0.08448928 0.09001972</leafValues></_>
<_><internalNodes>0 -1 1962 -0.013435364</internalNodes><leafValues>-0.29457003 0.0272356</leafValues></_>
<_><internalNodes>0 -1 1963 0.00034332275</internalNodes><leafValues>-0.050026506 0.13935168</leafValues></_>
<_><internalNodes>0 -1 1964 0.030189514</internalNodes><leafValues>-0.035204753 0.25578496</leafValues></_>
<_><internalNodes>0 -1 1965 0.010643005</internalNodes><leafValues>-0.09792656 0.07928019</leafValues></_>
<_><internalNodes>0 -1 1966 -0.0046463013</internalNodes><leafValues>-0.29940552 0.025480134</leafValues></_>
<_><internalNodes>0 -1 1967 0.0034103394</internalNodes><leafValues>0.027275568 -0.27061948</leafValues></_>
<_><internalNodes>0 -1 1968 0.0026779175</internalNodes><leafValues>-0.071441524 0.10745564</leafValues></_>
<_><internalNodes>0 -1 1969 0.015037537</internalNodes><leafValues>0.02026448 -0.4704434</leafValues></_>
<_><internalNodes>0 -1 1970 0.01247406</internalNodes><leafValues>0.021789078 -0.35478288</leafValues></_>
<_><internalNodes>0 -1 1971 -0.0034561157</internalNodes><leafValues>0.116899416 -0.0441005</leafValues></_>
<_><internalNodes>0 -1 1972 0.0074386597</internalNodes><leafValues>0.039464276 -0.20407286</leafValues></_>
<_><internalNodes>0 -1 1973 0.0027236938</internalNodes><leafValues>0.027575025 -0.2690855</leafValues></_>
<_><internalNodes>0 -1 1974 0.0014419556</internalNodes><leafValues>-0.058571804 0.15806592</leafValues></_>
<_><internalNodes>0 -1 1975 -0.006385803</internalNodes><leafValues>0.11945083 -0.062550135</leafValues></_>
<_><internalNodes>0 -1 1976 0.022865295</internalNodes><leafValues>0.0376426 -0.27258375</leafValues></_>
<_><internalNodes>0 -1 1977 -0.005241394</internalNodes><leafValues>0.18369703 -0.04627113</leafValues></_>
<_><internalNodes>0 -1 1978 0.098487854</internalNodes><leafValues>-0.025754908 0.31789193</leafValues></_>
<_><internalNodes>0 -1 1979 0.012290955</internalNodes><leafValues>0.034507286 -0.28945988</leafValues></_>
<_><internalNodes>0 -1 1980 0.016319275</internalNodes><leafValues>-0.042894423 0.18819857</leafValues></_>
<_><internalNodes>0 -1 1981 0.024421692</internalNodes><leafValues>0.039329465 -0.16303164</leafValues></_>
<_><internalNodes>0 -1 1982 0.0027236938</internalNodes><leafValues>0.021493353 -0.3443814</leafValues></_>
<_><internalNodes>0 -1 1983 0.001991272</internalNodes><leafValues>-0.067555234 0.13297239</leafValues></_>
<_><internalNodes>0 -1 1984 -0.0062026978</internalNodes><leafValues>-0.3555496 0.019598883</leafValues></_>
<_><internalNodes>0 -1 1985 0.00016021729</internalNodes><leafValues>0.045067124 -0.14764215</leafValues></_>
<_><internalNodes>0 -1 1986 -0.043052673</internalNodes><leafValues>-0.21750253 0.041511044</leafValues></_>
<_><internalNodes>0 -1 1987 -0.0007095337</internalNodes><leafValues>0.07063727 -0.11616887</leafValues></_>
<_><internalNodes>0 -1 1988 -0.0036392212</internalNodes><leafValues>-0.4375241 0.016365403</leafValues></_>
<_><internalNodes>0 -1 1989 -0.006843567</internalNodes><leafValues>0.4677257 -0.022147905</leafValues></_>
<_><internalNodes>0 -1 1990 -0.019432068</internalNodes><leafValues>0.17836638 -0.04552232</leafValues></_>
<_><internalNodes>0 -1 1991 0.0371933</internalNodes><leafValues>0.0777866 -0.15406816</leafValues></_>
<_><internalNodes>0 -1 1992 0.0073013306</internalNodes><leafValues>-0.021330379 0.38254339</leafValues></_>
<_><internalNodes>0 -1 1993 0.02204132</internalNodes><leafValues>0.012057964 -0.6315753</leafValues></_>
<_><internalNodes>0 -1 1994 0.0010757446</internalNodes><leafValues>-0.07710842 0.08238787</leafValues></_>
<_><internalNodes>0 -1 1995 -0.012519836</internalNodes><leafValues>0.1987834 -0.048843708</leafValues></_>
<_><internalNodes>0 -1 1996 -0.3575821</internalNodes><leafValues>0.3001212 -0.030325584</leafValues></_>
<_><internalNodes>0 -1 1997 0.0057907104</internalNodes><leafValues>-0.018339274 0.4442237</leafValues></_>
<_><internalNodes>0 -1 1998 -0.0008468628</internalNodes><leafValues>0.15003946 -0.049999576</leafValues></_>
<_><internalNodes>0 -1 1999 -0.039390564</internalNodes><leafValues>-0.2758267 0.031723335</leafValues></_>
<_><internalNodes>0 -1 2000 0.004875183</internalNodes><leafValues>0.016841553 -0.50899315</leafValues></_>
<_><internalNodes>0 -1 2001 -0.0024490356</internalNodes><leafValues>-0.2211169 0.032567322</leafValues></_>
<_><internalNodes>0 -1 2002 0.0042800903</internalNodes><leafValues>-0.06393384 0.1442004</leafValues></_>
<_><internalNodes>0 -1 2003 0.0024032593</internalNodes><leafValues>0.02569836 -0.3326401</leafValues></_>
<_><internalNodes>0 -1 2004 -0.0012130737</internalNodes><leafValues>-0.20411992 0.042343665</leafValues></_>
<_><internalNodes>0 -1 2005 0.002494812</internalNodes><leafValues>-0.039738577 0.2782199</leafValues></_>
<_><internalNodes>0 -1 2006 -0.004371643</internalNodes><leafValues>-0.14617588 0.048387673</leafValues></_>
<_><internalNodes>0 -1 2007 0.00038909912</internalNodes><leafValues>-0.04289783 0.16849421</leafValues></_>
<_><internalNodes>0 -1 2008 -0.0047836304</internalNodes><leafValues>0.29998797 -0.02506496</leafValues></_>
<_><internalNodes>0 -1 2009 0.012336731</internalNodes><leafValues>0.031348184 -0.2834538</leafValues></_>
<_><internalNodes>0 -1 2010 -0.014167786</internalNodes><leafValues>0.19752993 -0.047259018</leafValues></_>
<_><internalNodes>0 -1 2011 0.009773254</internalNodes><leafValues>-0.04525001 0.15780307</leafValues></_>
<_><internalNodes>0 -1 2012 -0.099494934</internalNodes><leafValues>0.73606735 -0.009906642</leafValues></_>
<_><internalNodes>0 -1 2013 -0.008903503</internalNodes><leafValues>-0.2919791 0.030109365</leafValues></_>
<_><internalNodes>0 -1 2014 0.001991272</internalNodes><leafValues>0.050778024 -0.16580969</leafValues></_>
<_><internalNodes>0 -1 2015 0.0018081665</internalNodes><leafValues>-0.04645045 0.12974642</leafValues></_>
<_><internalNodes>0 -1 2016 0.06552887</internalNodes><leafValues>0.014345543 -0.49557656</leafValues></_>
<_><internalNodes>0 -1 2017 -0.0062026978</internalNodes><leafValues>-0.47136503 0.014547339</leafValues></_>
<_><internalNodes>0 -1 2018 0.02684784</internalNodes><leafValues>-0.043610997 0.19622508</leafValues></_>
<_><internalNodes>0 -1 2019 0.10773468</internalNodes><leafValues>0.0150681995 -0.59362173</leafValues></_>
<_><internalNodes>0 -1 2020 -0.0028152466</internalNodes><leafValues>0.051286336 -0.15618199</leafValues></_>
<_><internalNodes>0 -1 2021 0.017875671</internalNodes><leafValues>0.023549408 -0.3321917</leafValues></_>
<_><internalNodes>0 -1 2022 -0.0009841919</internalNodes><leafValues>-0.19964315 0.03172642</leafValues></_>
<_><internalNodes>0 -1 2023 -0.017326355</internalNodes><leafValues>0.2158117 -0.043070763</leafValues></_>
<_><internalNodes>0 -1 2024 0.0030899048</internalNodes><leafValues>0.035866685 -0.20264871</leafValues></_>
<_><internalNodes>0 -1 2025 -0.02016449</internalNodes><leafValues>0.2875731 -0.025367009</leafValues></_>
<_><internalNodes>0 -1 2026 0.12055206</internalNodes><leafValues>0.01634364 -0.4146179</leafValues></_>
<_><internalNodes>0 -1 2027 -0.016044617</internalNodes><leafValues>0.28923747 -0.032064885</leafValues></_>
<_><internalNodes>0 -1 2028 -0.0022659302</internalNodes><leafValues>0.08694751 -0.10589901</leafValues></_>
<_><internalNodes>0 -1 2029 -0.00011444092</internalNodes><leafValues>-0.09050819 0.09361427</leafValues></_>
<_><internalNodes>0 -1 2030 0.0029525757</internalNodes><leafValues>0.020539042 -0.3245716</leafValues></_>
<_><internalNodes>0 -1 2031 0.00048065186</internalNodes><leafValues>-0.07863312 0.09498497</leafValues></_>
<_><internalNodes>0 -1 2032 0.0013504028</internalNodes><leafValues>-0.106827736 0.070589535</leafValues></_>
<_><internalNodes>0 -1 2033 -0.0004348755</internalNodes><leafValues>0.10190793 -0.085602365</leafValues></_>
<_><internalNodes>0 -1 2034 0.08429718</internalNodes><leafValues>-0.0241121 0.31728062</leafValues></_>
<_><internalNodes>0 -1 2035 0.004966736</internalNodes><leafValues>0.02856185 -0.27063018</leafValues></_>
<_><internalNodes>0 -1 2036 -0.012428284</internalNodes><leafValues>-0.18142387 0.03846693</leafValues></_>
<_><internalNodes>0 -1 2037 0.005378723</internalNodes><leafValues>-0.014154157 0.42295247</leafValues></_>
<_><internalNodes>0 -1 2038 0.03353119</internalNodes><leafValues>0.029507853 -0.27789867</leafValues></_>
<_><internalNodes>0 -1 2039 0.06630707</internalNodes><leafValues>0.01344437 -0.40159038</leafValues></_>
<_><internalNodes>0 -1 2040 -0.008262634</internalNodes><leafValues>-0.49382892 0.010877497</leafValues></_>
<_><internalNodes>0 -1 2041 -0.010917664</internalNodes><leafValues>0.41448227 -0.018480336</leafValues></_>
<_><internalNodes>0 -1 2042 -0.0009384155</internalNodes><leafValues>0.17084399 -0.036009096</leafValues></_>
<_><internalNodes>0 -1 2043 0.0021743774</internalNodes><leafValues>-0.060552932 0.110238545</leafValues></_>
<_><internalNodes>0 -1 2044 -0.06214142</internalNodes><leafValues>-0.3966092 0.018831056</leafValues></_>
<_><internalNodes>0 -1 2045 -0.0030441284</internalNodes><leafValues>-0.23626485 0.030999726</leafValues></_>
<_><internalNodes>0 -1 2046 -0.005332947</internalNodes><leafValues>-0.4113616 0.01273625</leafValues></_>
<_><internalNodes>0 -1 2047 -0.0048294067</internalNodes><leafValues>-0.39881617 0.018452667</leafValues></_>
<_><internalNodes>0 -1 2048 0.0056991577</internalNodes><leafValues>0.014581902 -0.41500172</leafValues></_>
<_><internalNodes>0 -1 2049 0.0029525757</internalNodes><leafValues>-0.07253604 0.13468634</leafValues></_>
<_><internalNodes>0 -1 2050 -0.005332947</internalNodes><leafValues>-0.26163808 0.0271166</leafValues></_>
<_><internalNodes>0 -1 2051 0.06690216</internalNodes><leafValues>-0.016490284 0.38260537</leafValues></_>
<_><internalNodes>0 -1 2052 0.0041885376</internalNodes><leafValues>-0.037290126 0.26971</leafValues></_>
<_><internalNodes>0 -1 2053 -0.0018081665</internalNodes><leafValues>-0.17915893 0.034534626</leafValues></_>
<_><internalNodes>0 -1 2054 0.031837463</internalNodes><leafValues>-0.03660047 0.21778108</leafValues></_>
<_><internalNodes>0 -1 2055 -0.017372131</internalNodes><leafValues>-0.30191374 0.021591932</leafValues></_>
<_><internalNodes>0 -1 2056 -0.008628845</internalNodes><leafValues>-0.39303127 0.015258974</leafValues></_>
<_><internalNodes>0 -1 2057 -0.017417908</internalNodes><leafValues>-0.12813583 0.05097845</leafValues></_>
<_><internalNodes>0 -1 2058 -0.0014419556</internalNodes><leafValues>-0.21386139 0.047611833</leafValues></_>
<_><internalNodes>0 -1 2059 0.050605774</internalNodes><leafValues>0.06682785 -0.1362419</leafValues></_>
<_><internalNodes>0 -1 2060 0.0009384155</internalNodes><leafValues>-0.047909684 0.22427972</leafValues></_>
<_><internalNodes>0 -1 2061 0.0012130737</internalNodes><leafValues>-0.050147045 0.19389227</leafValues></_>
<_><internalNodes>0 -1 2062 -0.069236755</internalNodes><leafValues>0.40934286 -0.02017305</leafValues></_>
<_><internalNodes>0 -1 2063 -0.00038909912</internalNodes><leafValues>0.087840885 -0.12159836</leafValues></_>
<_><internalNodes>0 -1 2064 0.003501892</internalNodes><leafValues>0.029270241 -0.30580038</leafValues></_>
<_><internalNodes>0 -1 2065 0.009635925</internalNodes><leafValues>-0.029095463 0.30124283</leafValues></_>
<_><internalNodes>0 -1 2066 -0.0012588501</internalNodes><leafValues>0.10177823 -0.10543765</leafValues></_>
<_><internalNodes>0 -1 2067 -0.07523346</internalNodes><leafValues>-0.22043248 0.03314918</leafValues></_>
<_><internalNodes>0 -1 2068 0.1979599</internalNodes><leafValues>-0.03135788 0.25915533</leafValues></_>
<_><internalNodes>0 -1 2069 0.056922913</internalNodes><leafValues>0.029460462 -0.24710678</leafValues></_>
<_><internalNodes>0 -1 2070 0.56320953</internalNodes><leafValues>-0.06277811 0.13943563</leafValues></_>
<_><internalNodes>0 -1 2071 -0.0030899048</internalNodes><leafValues>0.050367724 -0.15890782</leafValues></_>
<_><internalNodes>0 -1 2072 -0.0024032593</internalNodes><leafValues>-0.30344805 0.022237243</leafValues></_>
<_><internalNodes>0 -1 2073 -0.017234802</internalNodes><leafValues>0.15693355 -0.06263324</leafValues></_>
<_><internalNodes>0 -1 2074 -0.011375427</internalNodes><leafValues>0.15602979 -0.065131776</leafValues></_>
<_><internalNodes>0 -1 2075 0.006843567</internalNodes><leafValues>-0.16590449 0.06800163</leafValues></_>
<_><internalNodes>0 -1 2076 -0.09473419</internalNodes><leafValues>0.29536223 -0.03509661</leafValues></_>
<_><internalNodes>0 -1 2077 0.00038909912</internalNodes><leafValues>-0.039379414 0.17837468</leafValues></_>
<_><internalNodes>0 -1 2078 0.0034561157</internalNodes><leafValues>-0.046849817 0.14242432</leafValues></_>
<_><internalNodes>0 -1 2079 0.005378723</internalNodes><leafValues>0.011515639 -0.59135973</leafValues></_>
<_><internalNodes>0 -1 2080 0.003227234</internalNodes><leafValues>0.06599792 -0.121802695</leafValues></_>
<_><internalNodes>0 -1 2081 0.00011444092</internalNodes><leafValues>0.061126467 -0.12085334</leafValues></_>
<_><internalNodes>0 -1 2082 -0.008628845</internalNodes><leafValues>-0.3631791 0.01675206</leafValues></_>
<_><internalNodes>0 -1 2083 0.0046920776</internalNodes><leafValues>-0.020003306 0.45956072</leafValues></_>
<_><internalNodes>0 -1 2084 0.00038909912</internalNodes><leafValues>-0.055341844 0.14413565</leafValues></_>
<_><internalNodes>0 -1 2085 0.00020599365</internalNodes><leafValues>0.04395158 -0.18130623</leafValues></_>
<_><internalNodes>0 -1 2086 -0.078941345</internalNodes><leafValues>-0.62616307 0.011880086</leafValues></_>
<_><internalNodes>0 -1 2087 0.009407043</internalNodes><leafValues>-0.052940264 0.13834238</leafValues></_>
<_><internalNodes>0 -1 2088 0.039619446</internalNodes><leafValues>0.012605981 -0.546206</leafValues></_>
<_><internalNodes>0 -1 2089 -0.0025405884</internalNodes><leafValues>0.14237824 -0.044710457</leafValues></_>
<_><internalNodes>0 -1 2090 -0.002357483</internalNodes><leafValues>-0.23689628 0.01930238</leafValues></_>
<_><internalNodes>0 -1 2091 0.00020599365</internalNodes><leafValues>-0.05343487 0.09636373</leafValues></_>
<_><internalNodes>0 -1 2092 0.00048065186</internalNodes><leafValues>-0.0963782 0.06731628</leafValues></_>
<_><internalNodes>0 -1 2093 0.4247818</internalNodes><leafValues>-0.02150682 0.2990494</leafValues></_>
<_><internalNodes>0 -1 2094 -0.014533997</internalNodes><leafValues>0.51803523 -0.017604215</leafValues></_>
<_><internalNodes>0 -1 2095 0.06649017</internalNodes><leafValues>0.013954395 -0.6116909</leafValues></_>
<_><internalNodes>0 -1 2096 -0.0015792847</internalNodes><leafValues>-0.23780961 0.023744395</leafValues></_>
<_><internalNodes>0 -1 2097 0.0026779175</internalNodes><leafValues>0.04014932 -0.17800918</leafValues></_>
<_><internalNodes>0 -1 2098 0.010826111</internalNodes><leafValues>-0.046082146 0.18141589</leafValues></_>
<_><internalNodes>0 -1 2099 -0.014533997</internalNodes><leafValues>0.12720251 -0.05641603</leafValues></_>
<_><internalNodes>0 -1 2100 -0.05884552</internalNodes><leafValues>0.2767223 -0.03137076</leafValues></_>
<_><internalNodes>0 -1 2101 -0.006614685</internalNodes><leafValues>-0.17155673 0.05747392</leafValues></_>
<_><internalNodes>0 -1 2102 0.010414124</internalNodes><leafValues>0.020250486 -0.2962303</leafValues></_>
<_><internalNodes>0 -1 2103 -0.0015792847</internalNodes><leafValues>0.17996143 -0.0439593</leafValues></_>
<_><internalNodes>0 -1 2104 0.0022201538</internalNodes><leafValues>-0.06729218 0.1330329</leafValues></_>
<_><internalNodes>0 -1 2105 0.04964447</internalNodes><leafValues>0.035048578 -0.17115183</leafValues></_>
<_><internalNodes>0 -1 2106 -0.0023117065</internalNodes><leafValues>-0.20906444 0.036411237</leafValues></_>
<_><internalNodes>0 -1 2107 0.0046463013</internalNodes><leafValues>0.012214488 -0.45762244</leafValues></_>
<_><internalNodes>0 -1 2108 0.022315979</internalNodes><leafValues>-0.028834343 0.2357088</leafValues></_>
<_><internalNodes>0 -1 2109 -0.002861023</internalNodes><leafValues>-0.31552184 0.02491454</leafValues></_>
<_><internalNodes>0 -1 2110 -0.008171082</internalNodes><leafValues>-0.32005015 0.023478376</leafValues></_>
<_><internalNodes>0 -1 2111 0.026802063</internalNodes><leafValues>-0.036343604 0.21411566</leafValues></_>
<_><internalNodes>0 -1 2112 0.08681488</internalNodes><leafValues>0.014499563 -0.5342577</leafValues></_>
<_><internalNodes>0 -1 2113 0.0030899048</internalNodes><leafValues>-0.034395397 0.17276984</leafValues></_>
<_><internalNodes>0 -1 2114 0.008766174</internalNodes><leafValues>0.01461223 -0.4034023</leafValues></_>
<_><internalNodes>0 -1 2115 -0.03769684</internalNodes><leafValues>0.18511294 -0.04268754</leafValues></_>
<_><internalNodes>0 -1 2116 -0.0006637573</internalNodes><leafValues>0.19530337 -0.039276663</leafValues></_>
<_><internalNodes>0 -1 2117 0.0067977905</internalNodes><leafValues>0.013860918 -0.65699923</leafValues></_>
<_><internalNodes>0 -1 2118 0.0056991577</internalNodes><leafValues>0.036942814 -0.20895627</leafValues></_>
<_><internalNodes>0 -1 2119 0.016685486</internalNodes><leafValues>-0.023934457 0.271453</leafValues></_>
<_><internalNodes>0 -1 2120 -0.01915741</internalNodes><leafValues>0.13471407 -0.06021587</leafValues></_>
<_><internalNodes>0 -1 2121 -0.00048065186</internalNodes><leafValues>0.18774591 -0.03971155</leafValues></_>
<_><internalNodes>0 -1 2122 -0.0030441284</internalNodes><leafValues>-0.22600141 0.02930214</leafValues></_>
<_><internalNodes>0 -1 2123 0.005012512</internalNodes><leafValues>0.05560749 -0.14905876</leafValues></_>
<_><internalNodes>0 -1 2124 -2.2888184e-05</internalNodes><leafValues>-0.110793486 0.06789303</leafValues></_>
<_><internalNodes>0 -1 2125 -0.0043258667</internalNodes><leafValues>-0.18429084 0.03189532</leafValues></_>
<_><internalNodes>0 -1 2126 -0.0008468628</internalNodes><leafValues>0.10189152 -0.08469399</leafValues></_>
<_><internalNodes>0 -1 2127 -0.024559021</internalNodes><leafValues>-0.46722686 0.019024078</leafValues></_>
<_><internalNodes>0 -1 2128 0.00011444092</internalNodes><leafValues>0.053668406 -0.10635003</leafValues></_>
<_><internalNodes>0 -1 2129 0.12567902</internalNodes><leafValues>0.018615218 -0.37455252</leafValues></_>
<_><internalNodes>0 -1 2130 -0.00038909912</internalNodes><leafValues>0.15278381 -0.058585703</leafValues></_>
<_><internalNodes>0 -1 2131 0.081459045</internalNodes><leafValues>-0.012789189 0.52788395</leafValues></_>
<_><internalNodes>0 -1 2132 0.00089263916</internalNodes><leafValues>-0.10094045 0.06451166</leafValues></_>
<_><internalNodes>0 -1 2133 -0.0004348755</internalNodes><leafValues>0.11182701 -0.07549394</leafValues></_>
<_><internalNodes>0 -1 2134 0.0036392212</internalNodes><leafValues>0.01912101 -0.27583352</leafValues></_>
<_><internalNodes>0 -1 2135 -0.015083313</internalNodes><leafValues>-0.37885708 0.016434599</leafValues></_>
<_><internalNodes>0 -1 2136 0.0020370483</internalNodes><leafValues>-0.020932522 0.32125643</leafValues></_>
<_><internalNodes>0 -1 2137 0.004463196</internalNodes><leafValues>0.033054598 -0.20492014</leafValues></_>
<_><internalNodes>0 -1 2138 -0.035820007</internalNodes><leafValues>0.33171448 -0.025303984</leafValues></_>
<_><internalNodes>0 -1 2139 0.0018997192</internalNodes><leafValues>0.041134126 -0.20949663</leafValues></_>
<_><internalNodes>0 -1 2140 0.003730774</internalNodes><leafValues>-0.05899964 0.12557939</leafValues></_>
<_><internalNodes>0 -1 2141 0.08818817</internalNodes><leafValues>0.009673068 -0.62939817</leafValues></_>
<_><internalNodes>0 -1 2142 -0.0013961792</internalNodes><leafValues>-0.2129053 0.029353514</leafValues></_>
<_><internalNodes>0 -1 2143 -0.106040955</internalNodes><leafValues>-0.6279721 0.00985305</leafValues></_>
<_><internalNodes>0 -1 2144 -0.00011444092</internalNodes><leafValues>-0.11442945 0.057881735</leafValues></_>
<_><internalNodes>0 -1 2145 0.013664246</internalNodes><leafValues>-0.01868586 0.43885705</leafValues></_>
<_><internalNodes>0 -1 2146 0.0013046265</internalNodes><leafValues>-0.049112942 0.17712699</leafValues></_>
<_><internalNodes>0 -1 2147 0.0022201538</internalNodes><leafValues>0.022079194 -0.2578385</leafValues></_>
<_><internalNodes>0 -1 2148 -0.019203186</internalNodes><leafValues>0.12313429 -0.054470036</leafValues></_>
<_><internalNodes>0 -1 2149 -0.019111633</internalNodes><leafValues>0.28720677 -0.03374437</leafValues></_>
<_><internalNodes>0 -1 2150 0.0005722046</internalNodes><leafValues>0.031068834 -0.15157188</leafValues></_>
<_><internalNodes>0 -1 2151 0.0022659302</internalNodes><leafValues>0.012714875 -0.33252782</leafValues></_>
<_><internalNodes>0 -1 2152 0.049232483</internalNodes><leafValues>-0.034219272 0.19132721</leafValues></_>
<_><internalNodes>0 -1 2153 -0.022087097</internalNodes><leafValues>0.24692437 -0.025266955</leafValues></_>
<_><internalNodes>0 -1 2154 0.008766174</internalNodes><leafValues>0.02620926 -0.28456953</leafValues></_>
<_><internalNodes>0 -1 2155 0.0035934448</internalNodes><leafValues>0.015147583 -0.32490903</leafValues></_>
<_><internalNodes>0 -1 2156 -0.0031356812</internalNodes><leafValues>0.11678895 -0.04919928</leafValues></_>
<_><internalNodes>0 -1 2157 0.0021743774</internalNodes><leafValues>-0.042703405 0.14331959</leafValues></_>
<_><internalNodes>0 -1 2158 0.037376404</internalNodes><leafValues>-0.024353715 0.29888603</leafValues></_>
<_><internalNodes>0 -1 2159 -0.009086609</internalNodes><leafValues>-0.28391865 0.021598225</leafValues></_>
<_><internalNodes>0 -1 2160 -0.0008010864</internalNodes><leafValues>0.09098073 -0.062551044</leafValues></_>
<_><internalNodes>0 -1 2161 0.030647278</internalNodes><leafValues>0.028828485 -0.26236814</leafValues></_>
<_><internalNodes>0 -1 2162 0.007896423</internalNodes><leafValues>-0.05618404 0.10205665</leafValues></_>
<_><internalNodes>0 -1 2163 0.045799255</internalNodes><leafValues>-0.010173459 0.6048164</leafValues></_>
<_><internalNodes>0 -1 2164 0.0010757446</internalNodes><leafValues>-0.017522784 0.29569632</leafValues></_>
<_><internalNodes>0 -1 2165 0.119773865</internalNodes><leafValues>0.008814114 -0.61272943</leafValues></_>
<_><internalNodes>0 -1 2166 -0.0046463013</internalNodes><leafValues>-0.63874 0.013484092</leafValues></_>
<_><internalNodes>0 -1 2167 0.010505676</internalNodes><leafValues>0.02164423 -0.26274985</leafValues></_>
<_><internalNodes>0 -1 2168 -0.0049209595</internalNodes><leafValues>-0.078194246 0.08366661</leafValues></_>
<_><internalNodes>0 -1 2169 -0.006111145</internalNodes><leafValues>0.14235945 -0.04561601</leafValues></_>
<_><internalNodes>0 -1 2170 0.0026779175</internalNodes><leafValues>-0.14173521 0.059972797</leafValues></_>
<_><internalNodes>0 -1 2171 -0.038246155</internalNodes><leafValues>0.3733985 -0.013899298</leafValues></_>
<_><internalNodes>0 -1 2172 -0.14096832</internalNodes><leafValues>-0.7518937 0.010007926</leafValues></_>
<_><internalNodes>0 -1 2173 0.018699646</internalNodes><leafValues>0.0077994736 -0.72725976</leafValues></_>
<_><internalNodes>0 -1 2174 -0.005332947</internalNodes><leafValues>-0.1503051 0.05201223</leafValues></_>
<_><internalNodes>0 -1 2175 -0.0031356812</internalNodes><leafValues>0.0915552 -0.06262016</leafValues></_>
<_><internalNodes>0 -1 2176 -0.0012588501</internalNodes><leafValues>0.06474245 -0.085569605</leafValues></_>
<_><internalNodes>0 -1 2177 0.03238678</internalNodes><leafValues>-0.02964197 0.21703689</leafValues></_>
<_><internalNodes>0 -1 2178 0.0013504028</internalNodes><leafValues>-0.07776822 0.09158761</leafValues></_>
<_><internalNodes>0 -1 2179 -0.011009216</internalNodes><leafValues>-0.4992562 0.0137146</leafValues></_>
<_><internalNodes>0 -1 2180 -0.0036392212</internalNodes><leafValues>0.0414717 -0.1540845</leafValues></_>
<_><internalNodes>0 -1 2181 -0.0006637573</internalNodes><leafValues>0.09170458 -0.057979826</leafValues></_>
<_><internalNodes>0 -1 2182 -0.014442444</internalNodes><leafValues>-0.41946444 0.013269158</leafValues></_>
<_><internalNodes>0 -1 2183 0.0019454956</internalNodes><leafValues>0.028374458 -0.19174698</leafValues></_>
<_><internalNodes>0 -1 2184 -0.00025177002</internalNodes><leafValues>0.15700512 -0.061995815</leafValues></_>
<_><internalNodes>0 -1 2185 0.018699646</internalNodes><leafValues>0.035490494 -0.18046415</leafValues></_>
<_><internalNodes>0 -1 2186 -0.1016922</internalNodes><leafValues>-0.46495506 0.012119011</leafValues></_>
<_><internalNodes>0 -1 2187 -0.007987976</internalNodes><leafValues>0.12290211 -0.06731339</leafValues></_>
<_><internalNodes>0 -1 2188 -0.00025177002</internalNodes><leafValues>-0.09466459 0.063522704</leafValues></_>
<_><internalNodes>0 -1 2189 0.014854431</internalNodes><leafValues>-0.05002568 0.15878661</leafValues></_>
<_><internalNodes>0 -1 2190 -0.0020828247</internalNodes><leafValues>0.08285762 -0.07736198</leafValues></_>
<_><internalNodes>0 -1 2191 -0.008399963</internalNodes><leafValues>0.28320777 -0.02215048</leafValues></_>
<_><internalNodes>0 -1 2192 0.008811951</internalNodes><leafValues>0.055332083 -0.118985005</leafValues></_>
<_><internalNodes>0 -1 2193 0.006340027</internalNodes><leafValues>-0.21837717 0.050176907</leafValues></_>
<_><internalNodes>0 -1 2194 0.0018997192</internalNodes><leafValues>-0.05377587 0.09279822</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>380</maxWeakCount><stageThreshold>-2.6923647</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 2195 -0.019248962</internalNodes><leafValues>0.22735985 -0.24803972</leafValues></_>
<_><internalNodes>0 -1 2196 0.047035217</internalNodes><leafValues>-0.20265661 0.25348663</leafValues></_>
<_><internalNodes>0 -1 2197 -0.0059280396</internalNodes><leafValues>0.24617909 -0.18572833</leafValues></_>
<_><internalNodes>0 -1 2198 0.0022659302</internalNodes><leafValues>-0.21087192 0.16850291</leafValues></_>
<_><internalNodes>0 -1 2199 0.035820007</internalNodes><leafValues>-0.12576686 0.21018039</leafValues></_>
<_><internalNodes>0 -1 2200 0.0069351196</internalNodes><leafValues>-0.20247315 0.13475211</leafValues></_>
<_><internalNodes>0 -1 2201 -0.0014877319</internalNodes><leafValues>0.12655619 -0.19431739</leafValues></_>
<_><internalNodes>0 -1 2202 -0.004005432</internalNodes><leafValues>0.18827711 -0.14180169</leafValues></_>
<_><internalNodes>0 -1 2203 0.019569397</internalNodes><leafValues>-0.13260202 0.15885314</leafValues></_>
<_><internalNodes>0 -1 2204 -0.03591156</internalNodes><leafValues>0.16090554 -0.15931195</leafValues></_>
<_><internalNodes>0 -1 2205 0.0005722046</internalNodes><leafValues>-0.27662432 0.08087267</leafValues></_>
<_><internalNodes>0 -1 2206 0.034584045</internalNodes><leafValues>0.037594087 -0.45637903</leafValues></_>
<_><internalNodes>0 -1 2207 0.0027694702</internalNodes><leafValues>-0.16576718 0.11673061</leafValues></_>
<_><internalNodes>0 -1 2208 -0.01966095</internalNodes><leafValues>-0.3239221 0.053856075</leafValues></_>
<_><internalNodes>0 -1 2209 0.0074386597</internalNodes><leafValues>0.064538226 -0.28697422</leafValues></_>
<_><internalNodes>0 -1 2210 0.0046920776</internalNodes><leafValues>0.02597705 -0.49830484</leafValues></_>
<_><internalNodes>0 -1 2211 -0.004005432</internalNodes><leafValues>0.21537997 -0.06634992</leafValues></_>
<_><internalNodes>0 -1 2212 -0.002494812</internalNodes><leafValues>0.1772083 -0.086358495</leafValues></_>
<_><internalNodes>0 -1 2213 -0.009407043</internalNodes><leafValues>-0.4470254 0.032383904</leafValues></_>
<_><internalNodes>0 -1 2214 -0.004142761</internalNodes><leafValues>-0.35477042 0.03901497</leafValues></_>
<_><internalNodes>0 -1 2215 0.0017623901</internalNodes><leafValues>-0.073766336 0.20258024</leafValues></_>
<_><internalNodes>0 -1 2216 0.00020599365</internalNodes><leafValues>-0.12759922 0.09816093</leafValues></_>
<_><internalNodes>0 -1 2217 0.0046920776</internalNodes><leafValues>-0.05125831 0.25314936</leafValues></_>
<_><internalNodes>0 -1 2218 -0.3108902</internalNodes><leafValues>0.29701465 -0.0477785</leafValues></_>
<_><internalNodes>0 -1 2219 -0.0371933</internalNodes><leafValues>-0.31219205 0.04209371</leafValues></_>
<_><internalNodes>0 -1 2220 -0.0027236938</internalNodes><leafValues>-0.32321525 0.03581562</leafValues></_>
<_><internalNodes>0 -1 2221 0.002494812</internalNodes><leafValues>-0.06614247 0.2287044</leafValues></_>
<_><internalNodes>0 -1 2222 0.00038909912</internalNodes><leafValues>-0.1757841 0.08234925</leafValues></_>
<_><internalNodes>0 -1 2223 -0.0070266724</internalNodes><leafValues>-0.3036597 0.041703135</leafValues></_>
<_><internalNodes>0 -1 2224 0.008308411</internalNodes><leafValues>0.045828633 -0.3234369</leafValues></_>
<_><internalNodes>0 -1 2225 -0.0062942505</internalNodes><leafValues>-0.3653173 0.03668515</leafValues></_>
<_><internalNodes>0 -1 2226 0.00061798096</internalNodes><leafValues>-0.13152257 0.08983973</leafValues></_>
<_><internalNodes>0 -1 2227 0.1235733</internalNodes><leafValues>0.03913693 -0.3606486</leafValues></_>
<_><internalNodes>0 -1 2228 0.009178162</internalNodes><leafValues>0.027833946 -0.49150705</leafValues></_>
<_><internalNodes>0 -1 2229 -0.0005722046</internalNodes><leafValues>0.10318489 -0.13296041</leafValues></_>
<_><internalNodes>0 -1 2230 -0.010871887</internalNodes><leafValues>-0.42878112 0.024337899</leafValues></_>
<_><internalNodes>0 -1 2231 0.0011672974</internalNodes><leafValues>-0.058653504 0.20261173</leafValues></_>
<_><internalNodes>0 -1 2232 0.0107803345</internalNodes><leafValues>0.030360144 -0.400266</leafValues></_>
<_><internalNodes>0 -1 2233 0.004600525</internalNodes><leafValues>0.024649192 -0.43013752</leafValues></_>
<_><internalNodes>0 -1 2234 -0.002632141</internalNodes><leafValues>0.07035606 -0.15961835</leafValues></_>
<_><internalNodes>0 -1 2235 0.0046920776</internalNodes><leafValues>0.034784786 -0.3981443</leafValues></_>
<_><internalNodes>0 -1 2236 0.030326843</internalNodes><leafValues>-0.18640244 0.06562784</leafValues></_>
<_><internalNodes>0 -1 2237 -0.017417908</internalNodes><leafValues>0.37043187 -0.037633035</leafValues></_>
<_><internalNodes>0 -1 2238 0.0030441284</internalNodes><leafValues>0.033621185 -0.3498084</leafValues></_>
<_><internalNodes>0 -1 2239 0.0024032593</internalNodes><leafValues>-0.083422154 0.129199</leafValues></_>
<_><internalNodes>0 -1 2240 0.011558533</internalNodes><leafValues>-0.06924295 0.17135052</leafValues></_>
<_><internalNodes>0 -1 2241 -0.0012588501</internalNodes><leafValues>-0.4052191 0.029504368</leafValues></_>
<_><internalNodes>0 -1 2242 0.0061569214</internalNodes><leafValues>-0.07931132 0.20125876</leafValues></_>
<_><internalNodes>0 -1 2243 0.017555237</internalNodes><leafValues>-0.059459284 0.20804925</leafValues></_>
<_><internalNodes>0 -1 2244 -0.048042297</internalNodes><leafValues>-0.5206909 0.02073615</leafValues></_>
<_><internalNodes>0 -1 2245 -0.0022659302</internalNodes><leafValues>-0.3748643 0.028365966</leafValues></_>
<_><internalNodes>0 -1 2246 -0.0008468628</internalNodes><leafValues>0.055318985 -0.15458983</leafValues></_>
<_><internalNodes>0 -1 2247 0.0052871704</internalNodes><leafValues>0.024040055 -0.5071106</leafValues></_>
<_><internalNodes>0 -1 2248 0.031929016</internalNodes><leafValues>-0.03392154 0.3275069</leafValues></_>
<_><internalNodes>0 -1 2249 0.03376007</internalNodes><leafValues>0.02534747 -0.44175953</leafValues></_>
<_><internalNodes>0 -1 2250 -0.0205307</internalNodes><leafValues>0.25472584 -0.04820626</leafValues></_>
<_><internalNodes>0 -1 2251 0.0331192</internalNodes><leafValues>0.024319842 -0.3951668</leafValues></_>
<_><internalNodes>0 -1 2252 -0.0054244995</internalNodes><leafValues>0.09057565 -0.11381377</leafValues></_>
<_><internalNodes>0 -1 2253 0.090156555</internalNodes><leafValues>0.041652102 -0.3074168</leafValues></_>
<_><internalNodes>0 -1 2254 0.006843567</internalNodes><leafValues>-0.042605907 0.21324216</leafValues></_>
<_><internalNodes>0 -1 2255 -0.0046920776</internalNodes><leafValues>-0.4035071 0.033187218</leafValues></_>
<_><internalNodes>0 -1 2256 -0.07889557</internalNodes><leafValues>-0.27775338 0.039543193</leafValues></_>
<_><internalNodes>0 -1 2257 -0.0050582886</internalNodes><leafValues>-0.2664284 0.04042042</leafValues></_>
<_><internalNodes>0 -1 2258 -0.030464172</internalNodes><leafValues>0.3092563 -0.034700245</leafValues></_>
<_><internalNodes>0 -1 2259 0.011192322</internalNodes><leafValues>-0.08216522 0.16475385</leafValues></_>
<_><internalNodes>0 -1 2260 -0.010002136</internalNodes><leafValues>-0.53385186 0.020728743</leafValues></_>
<_><internalNodes>0 -1 2261 -0.003364563</internalNodes><leafValues>-0.2995388 0.032405723</leafValues></_>
<_><internalNodes>0 -1 2262 0.00038909912</internalNodes><leafValues>-0.06041223 0.16985764</leafValues></_>
<_><internalNodes>0 -1 2263 -0.0023117065</internalNodes><leafValues>-0.33781034 0.031767227</leafValues></_>
<_><internalNodes>0 -1 2264 -0.001625061</internalNodes><leafValues>0.12034822 -0.096268445</leafValues></_>
<_><internalNodes>0 -1 2265 -0.0051498413</internalNodes><leafValues>-0.29808 0.029190626</leafValues></_>
<_><internalNodes>0 -1 2266 -0.0036392212</internalNodes><leafValues>-0.55645025 0.021724345</leafValues></_>
<_><internalNodes>0 -1 2267 0.0059280396</internalNodes><leafValues>-0.117184095 0.10625908</leafValues></_>
<_><internalNodes>0 -1 2268 -0.006385803</internalNodes><leafValues>0.2551433 -0.06303536</leafValues></_>
<_><internalNodes>0 -1 2269 0.014350891</internalNodes><leafValues>-0.05781273 0.13760848</leafValues></_>
<_><internalNodes>0 -1 2270 -0.0027694702</internalNodes><leafValues>-0.361351 0.024377136</leafValues></_>
<_><internalNodes>0 -1 2271 -0.007575989</internalNodes><leafValues>-0.7342612 0.014888879</leafValues></_>
<_><internalNodes>0 -1 2272 -0.0013961792</internalNodes><leafValues>0.20678431 -0.044783592</leafValues></_>
<_><internalNodes>0 -1 2273 0.003730774</internalNodes><leafValues>-0.17798579 0.049967498</leafValues></_>
<_><internalNodes>0 -1 2274 0.00034332275</internalNodes><leafValues>-0.06925957 0.1560307</leafValues></_>
<_><internalNodes>0 -1 2275 -0.0018997192</internalNodes><leafValues>-0.23448184 0.05009321</leafValues></_>
<_><internalNodes>0 -1 2276 0.010734558</internalNodes><leafValues>-0.0516516 0.20056541</leafValues></_>
<_><internalNodes>0 -1 2277 0.20761871</internalNodes><leafValues>0.029338017 -0.40489465</leafValues></_>
<_><internalNodes>0 -1 2278 -0.0011672974</internalNodes><leafValues>0.12610435 -0.06805752</leafValues></_>
<_><internalNodes>0 -1 2279 -0.0031814575</internalNodes><leafValues>-0.34268153 0.025619283</leafValues></_>
<_><internalNodes>0 -1 2280 0.005012512</internalNodes><leafValues>0.024519188 -0.33231008</leafValues></_>
<_><internalNodes>0 -1 2281 0.0030441284</internalNodes><leafValues>-0.1024485 0.10523586</leafValues></_>
<_><internalNodes>0 -1 2282 -0.008903503</internalNodes><leafValues>0.13426702 -0.06318925</leafValues></_>
<_><internalNodes>0 -1 2283 0.006706238</internalNodes><leafValues>-0.05699781 0.2187655</leafValues></_>
<_><internalNodes>0 -1 2284 -0.050376892</internalNodes><leafValues>-0.5486939 0.018190235</leafValues></_>
<_><internalNodes>0 -1 2285 -0.035728455</internalNodes><leafValues>0.44694123 -0.02317241</leafValues></_>
<_><internalNodes>0 -1 2286 0.0010757446</internalNodes><leafValues>-0.12509482 0.090588965</leafValues></_>
<_><internalNodes>0 -1 2287 0.016044617</internalNodes><leafValues>0.01982153 -0.53509444</leafValues></_>
<_><internalNodes>0 -1 2288 0.008720398</internalNodes><leafValues>-0.052362926 0.20268013</leafValues></_>
<_><internalNodes>0 -1 2289 0.0049209595</internalNodes><leafValues>0.02004721 -0.5009545</leafValues></_>
<_><internalNodes>0 -1 2290 0.00089263916</internalNodes><leafValues>-0.08153981 0.12905051</leafValues></_>
<_><internalNodes>0 -1 2291 0.0022659302</internalNodes><leafValues>0.035123147 -0.25098056</leafValues></_>
<_><internalNodes>0 -1 2292 0.009819031</internalNodes><leafValues>0.025620064 -0.2722574</leafValues></_>
<_><internalNodes>0 -1 2293 0.0002975464</internalNodes><leafValues>-0.061768964 0.13450643</leafValues></_>
<_><internalNodes>0 -1 2294 -0.15955353</internalNodes><leafValues>-0.49237415 0.023382977</leafValues></_>
<_><internalNodes>0 -1 2295 -0.0031356812</internalNodes><leafValues>-0.3054343 0.027486978</leafValues></_>
<_><internalNodes>0 -1 2296 -0.012519836</internalNodes><leafValues>0.11318681 -0.07693734</leafValues></_>
<_><internalNodes>0 -1 2297 -0.11867523</internalNodes><leafValues>0.1539404 -0.05381382</leafValues></_>
<_><internalNodes>0 -1 2298 -0.0055160522</internalNodes><leafValues>-0.2250563 0.034667008</leafValues></_>
<_><internalNodes>0 -1 2299 0.00061798096</internalNodes><leafValues>-0.09592017 0.09651438</leafValues></_>
<_><internalNodes>0 -1 2300 0.0028152466</internalNodes><leafValues>-0.043223754 0.20504369</leafValues></_>
<_><internalNodes>0 -1 2301 0.0035476685</internalNodes><leafValues>0.026905287 -0.2826149</leafValues></_>
<_><internalNodes>0 -1 2302 -0.0009384155</internalNodes><leafValues>0.0870951 -0.09885791</leafValues></_>
<_><internalNodes>0 -1 2303 -0.0028152466</internalNodes><leafValues>0.223334 -0.035723604</leafValues></_>
<_><internalNodes>0 -1 2304 0.0026779175</internalNodes><leafValues>-0.027268844 0.31154466</leafValues></_>
<_><internalNodes>0 -1 2305 0.015724182</internalNodes><leafValues>0.025199551 -0.37007344</leafValues></_>
<_><internalNodes>0 -1 2306 0.06360626</internalNodes><leafValues>-0.020487169 0.422077</leafValues></_>
<_><internalNodes>0 -1 2307 0.0025405884</internalNodes><leafValues>-0.10160118 0.07843167</leafValues></_>
<_><internalNodes>0 -1 2308 -0.0025863647</internalNodes><leafValues>-0.21944416 0.038507756</leafValues></_>
<_><internalNodes>0 -1 2309 -0.0034561157</internalNodes><leafValues>-0.2821129 0.030815005</leafValues></_>
<_><internalNodes>0 -1 2310 0.08974457</internalNodes><leafValues>0.017957577 -0.46642643</leafValues></_>
<_><internalNodes>0 -1 2311 -0.013755798</internalNodes><leafValues>-0.21658164 0.031558834</leafValues></_>
<_><internalNodes>0 -1 2312 0.015861511</internalNodes><leafValues>-0.07059406 0.11168825</leafValues></_>
<_><internalNodes>0 -1 2313 -0.020393372</internalNodes><leafValues>0.20279804 -0.044234503</leafValues></_>
<_><internalNodes>0 -1 2314 0.002128601</internalNodes><leafValues>-0.09440469 0.105634384</leafValues></_>
<_><internalNodes>0 -1 2315 0.0020370483</internalNodes><leafValues>0.0444437 -0.21087526</leafValues></_>
<_><internalNodes>0 -1 2316 0.0046920776</internalNodes><leafValues>0.024525043 -0.322912</leafValues></_>
<_><internalNodes>0 -1 2317 0.004508972</internalNodes><leafValues>0.014363986 -0.5046427</leafValues></_>
<_><internalNodes>0 -1 2318 -0.0028152466</internalNodes><leafValues>-0.26882735 0.02931442</leafValues></_>
<_><internalNodes>0 -1 2319 -0.10915375</internalNodes><leafValues>-0.6743315 0.009748958</leafValues></_>
<_><internalNodes>0 -1 2320 0.004142761</internalNodes><leafValues>-0.116245665 0.06938875</leafValues></_>
<_><internalNodes>0 -1 2321 -0.043647766</internalNodes><leafValues>-0.6066672 0.0152341705</leafValues></_>
<_><internalNodes>0 -1 2322 0.0024032593</internalNodes><leafValues>-0.06393836 0.1557216</leafValues></_>
<_><internalNodes>0 -1 2323 -0.0032730103</internalNodes><leafValues>-0.27401456 0.03557423</leafValues></_>
<_><internalNodes>0 -1 2324 -0.07207489</internalNodes><leafValues>-0.38005462 0.017205097</leafValues></_>
<_><internalNodes>0 -1 2325 -0.07317352</internalNodes><leafValues>0.78935206 -0.012472227</leafValues></_>
<_><internalNodes>0 -1 2326 0.0008010864</internalNodes><leafValues>-0.10827949 0.084822625</leafValues></_>
<_><internalNodes>0 -1 2327 0.006706238</internalNodes><leafValues>0.040591035 -0.270246</leafValues></_>
<_><internalNodes>0 -1 2328 0.019111633</internalNodes><leafValues>-0.040675204 0.17595373</leafValues></_>
<_><internalNodes>0 -1 2329 -0.006477356</internalNodes><leafValues>0.1287343 -0.059648436</leafValues></_>
<_><internalNodes>0 -1 2330 -0.0041885376</internalNodes><leafValues>-0.32053408 0.02467154</leafValues></_>
<_><internalNodes>0 -1 2331 0.0016708374</internalNodes><leafValues>-0.06908544 0.10760631</leafValues></_>
<_><internalNodes>0 -1 2332 -0.14151764</internalNodes><leafValues>0.5630993 -0.013472847</leafValues></_>
<_><internalNodes>0 -1 2333 -0.017417908</internalNodes><leafValues>0.22312962 -0.028778234</leafValues></_>
<_><internalNodes>0 -1 2334 -0.00016021729</internalNodes><leafValues>0.05477569 -0.10285434</leafValues></_>
<_><internalNodes>0 -1 2335 -0.0034561157</internalNodes><leafValues>-0.19334598 0.04153912</leafValues></_>
<_><internalNodes>0 -1 2336 0.013618469</internalNodes><leafValues>-0.0921775 0.11762597</leafValues></_>
<_><internalNodes>0 -1 2337 -0.0075302124</internalNodes><leafValues>-0.27633357 0.027177423</leafValues></_>
<_><internalNodes>0 -1 2338 0.00025177002</internalNodes><leafValues>0.04668318 -0.18642274</leafValues></_>
<_><internalNodes>0 -1 2339 0.010322571</internalNodes><leafValues>-0.02895636 0.2723622</leafValues></_>
<_><internalNodes>0 -1 2340 0.0029525757</internalNodes><leafValues>0.031165842 -0.2983484</leafValues></_>
<_><internalNodes>0 -1 2341 0.06941986</internalNodes><leafValues>0.038446203 -0.20622654</leafValues></_>
<_><internalNodes>0 -1 2342 0.043190002</internalNodes><leafValues>0.013581572 -0.44465345</leafValues></_>
<_><internalNodes>0 -1 2343 0.3324051</internalNodes><leafValues>0.011406423 -0.54603565</leafValues></_>
<_><internalNodes>0 -1 2344 0.013435364</internalNodes><leafValues>0.016159527 -0.44601974</leafValues></_>
<_><internalNodes>0 -1 2345 -0.00061798096</internalNodes><leafValues>0.11681722 -0.06332947</leafValues></_>
<_><internalNodes>0 -1 2346 -0.0026779175</internalNodes><leafValues>0.0914277 -0.09403308</leafValues></_>
<_><internalNodes>0 -1 2347 -0.00038909912</internalNodes><leafValues>0.15869263 -0.054830186</leafValues></_>
<_><internalNodes>0 -1 2348 0.0046920776</internalNodes><leafValues>0.021669358 -0.29372022</leafValues></_>
<_><internalNodes>0 -1 2349 0.004875183</internalNodes><leafValues>-0.02844968 0.24398074</leafValues></_>
<_><internalNodes>0 -1 2350 0.002632141</internalNodes><leafValues>-0.05062228 0.182381</leafValues></_>
<_><internalNodes>0 -1 2351 -0.004142761</internalNodes><leafValues>-0.41830465 0.019405518</leafValues></_>
<_><internalNodes>0 -1 2352 -0.0049209595</internalNodes><leafValues>0.10455913 -0.074041046</leafValues></_>
<_><internalNodes>0 -1 2353 -0.004508972</internalNodes><leafValues>-0.20532991 0.041464504</leafValues></_>
<_><internalNodes>0 -1 2354 -0.004737854</internalNodes><leafValues>-0.19853623 0.034556735</leafValues></_>
<_><internalNodes>0 -1 2355 0.008308411</internalNodes><leafValues>0.0119876405 -0.6105719</leafValues></_>
<_><internalNodes>0 -1 2356 0.005973816</internalNodes><leafValues>0.027079223 -0.2671551</leafValues></_>
<_><internalNodes>0 -1 2357 -0.07001495</internalNodes><leafValues>-0.4983011 0.017969761</leafValues></_>
<_><internalNodes>0 -1 2358 -0.0008468628</internalNodes><leafValues>0.24235734 -0.036313225</leafValues></_>
<_><internalNodes>0 -1 2359 0.0054244995</internalNodes><leafValues>0.02317707 -0.351672</leafValues></_>
<_><internalNodes>0 -1 2360 0.0037765503</internalNodes><leafValues>-0.030149903 0.24448724</leafValues></_>
<_><internalNodes>0 -1 2361 0.017921448</internalNodes><leafValues>0.013409969 -0.50259054</leafValues></_>
<_><internalNodes>0 -1 2362 0.1067276</internalNodes><leafValues>-0.024299596 0.260153</leafValues></_>
<_><internalNodes>0 -1 2363 0.010551453</internalNodes><leafValues>-0.0773576 0.11199545</leafValues></_>
<_><internalNodes>0 -1 2364 -0.0004348755</internalNodes><leafValues>-0.15076782 0.0492631</leafValues></_>
<_><internalNodes>0 -1 2365 0.013114929</internalNodes><leafValues>0.030487666 -0.25626725</leafValues></_>
<_><internalNodes>0 -1 2366 -0.0062026978</internalNodes><leafValues>0.09298345 -0.07764914</leafValues></_>
<_><internalNodes>0 -1 2367 0.4780197</internalNodes><leafValues>-0.018306416 0.47864968</leafValues></_>
<_><internalNodes>0 -1 2368 0.002861023</internalNodes><leafValues>-0.038132213 0.1544624</leafValues></_>
<_><internalNodes>0 -1 2369 0.003501892</internalNodes><leafValues>-0.059519336 0.13720071</leafValues></_>
<_><internalNodes>0 -1 2370 0.0036392212</internalNodes><leafValues>0.032213934 -0.27144396</leafValues></_>
<_><internalNodes>0 -1 2371 0.033943176</internalNodes><leafValues>0.021402743 -0.3085623</leafValues></_>
<_><internalNodes>0 -1 2372 0.005882263</internalNodes><leafValues>0.05976917 -0.15874565</leafValues></_>
<_><internalNodes>0 -1 2373 -0.0085372925</internalNodes><leafValues>0.13466609 -0.068082914</leafValues></_>
<_><internalNodes>0 -1 2374 -0.0059280396</internalNodes><leafValues>-0.2559991 0.03367656</leafValues></_>
<_><internalNodes>0 -1 2375 0.0016708374</internalNodes><leafValues>-0.08158691 0.09157158</leafValues></_>
<_><internalNodes>0 -1 2376 0.030601501</internalNodes><leafValues>-0.030623326 0.22932692</leafValues></_>
<_><internalNodes>0 -1 2377 -0.0079422</internalNodes><leafValues>0.25699574 -0.026234988</leafValues></_>
<_><internalNodes>0 -1 2378 0.07056427</internalNodes><leafValues>0.011642059 -0.78804183</leafValues></_>
<_><internalNodes>0 -1 2379 0.0046920776</internalNodes><leafValues>0.0321838 -0.25192654</leafValues></_>
<_><internalNodes>0 -1 2380 0.03527069</internalNodes><leafValues>-0.072122894 0.097284436</leafValues></_>
<_><internalNodes>0 -1 2381 -0.0010299683</internalNodes><leafValues>0.06569999 -0.12523463</leafValues></_>
<_><internalNodes>0 -1 2382 -0.0020370483</internalNodes><leafValues>-0.15525253 0.059379235</leafValues></_>
<_><internalNodes>0 -1 2383 -0.11167145</internalNodes><leafValues>-0.48231664 0.014046016</leafValues></_>
<_><internalNodes>0 -1 2384 0.010185242</internalNodes><leafValues>0.0145981815 -0.4563663</leafValues></_>
<_><internalNodes>0 -1 2385 -0.0020370483</internalNodes><leafValues>0.13791266 -0.054038897</leafValues></_>
<_><internalNodes>0 -1 2386 0.013710022</internalNodes><leafValues>-0.061668735 0.13806866</leafValues></_>
<_><internalNodes>0 -1 2387 -0.0008010864</internalNodes><leafValues>0.18691367 -0.051219653</leafValues></_>
<_><internalNodes>0 -1 2388 -0.0023117065</internalNodes><leafValues>0.07643861 -0.12307424</leafValues></_>
<_><internalNodes>0 -1 2389 -0.003364563</internalNodes><leafValues>-0.24337971 0.02528085</leafValues></_>
<_><internalNodes>0 -1 2390 -0.0004348755</internalNodes><leafValues>-0.1613392 0.051101547</leafValues></_>
<_><internalNodes>0 -1 2391 0.029090881</internalNodes><leafValues>-0.019806897 0.38538823</leafValues></_>
<_><internalNodes>0 -1 2392 -0.010322571</internalNodes><leafValues>-0.41963014 0.017984698</leafValues></_>
<_><internalNodes>0 -1 2393 0.004142761</internalNodes><leafValues>0.016812617 -0.35260895</leafValues></_>
<_><internalNodes>0 -1 2394 -0.053077698</internalNodes><leafValues>0.1525439 -0.044634975</leafValues></_>
<_><internalNodes>0 -1 2395 0.008354187</internalNodes><leafValues>-0.039983798 0.18186632</leafValues></_>
<_><internalNodes>0 -1 2396 -6.866455e-05</internalNodes><leafValues>0.06404386 -0.12333704</leafValues></_>
<_><internalNodes>0 -1 2397 0.0032730103</internalNodes><leafValues>0.027276238 -0.20802398</leafValues></_>
<_><internalNodes>0 -1 2398 0.0029067993</internalNodes><leafValues>-0.08000431 0.10349271</leafValues></_>
<_><internalNodes>0 -1 2399 0.010231018</internalNodes><leafValues>-0.11597213 0.06186834</leafValues></_>
<_><internalNodes>0 -1 2400 0.02936554</internalNodes><leafValues>-0.023728276 0.34817958</leafValues></_>
<_><internalNodes>0 -1 2401 -0.0013504028</internalNodes><leafValues>0.060472656 -0.16973111</leafValues></_>
<_><internalNodes>0 -1 2402 -0.04346466</internalNodes><leafValues>-0.5438648 0.012927968</leafValues></_>
<_><internalNodes>0 -1 2403 0.0002975464</internalNodes><leafValues>-0.05005173 0.1493109</leafValues></_>
<_><internalNodes>0 -1 2404 -0.008857727</internalNodes><leafValues>-0.46426004 0.021386819</leafValues></_>
<_><internalNodes>0 -1 2405 -0.006980896</internalNodes><leafValues>-0.25205395 0.028314676</leafValues></_>
<_><internalNodes>0 -1 2406 -0.086631775</internalNodes><leafValues>0.3745732 -0.019295506</leafValues></_>
<_><internalNodes>0 -1 2407 -0.0004348755</internalNodes><leafValues>0.16745839 -0.043478634</leafValues></_>
<_><internalNodes>0 -1 2408 0.0023117065</internalNodes><leafValues>0.028632497 -0.22385554</leafValues></_>
<_><internalNodes>0 -1 2409 -0.043510437</internalNodes><leafValues>0.5481784 -0.013194217</leafValues></_>
<_><internalNodes>0 -1 2410 0.00016021729</internalNodes><leafValues>0.059017006 -0.17535517</leafValues></_>
<_><internalNodes>0 -1 2411 -0.009269714</internalNodes><leafValues>0.19245853 -0.039043162</leafValues></_>
<_><internalNodes>0 -1 2412 0.0038223267</internalNodes><leafValues>0.028612025 -0.21246794</leafValues></_>
<_><internalNodes>0 -1 2413 -0.06163788</internalNodes><leafValues>-0.19743983 0.030886248</leafValues></_>
<_><internalNodes>0 -1 2414 0.027626038</internalNodes><leafValues>-0.06662127 0.09160669</leafValues></_>
<_><internalNodes>0 -1 2415 0.001625061</internalNodes><leafValues>-0.06978127 0.12720908</leafValues></_>
<_><internalNodes>0 -1 2416 0.002998352</internalNodes><leafValues>-0.03318264 0.21510921</leafValues></_>
<_><internalNodes>0 -1 2417 -0.0007095337</internalNodes><leafValues>0.050189227 -0.1700356</leafValues></_>
<_><internalNodes>0 -1 2418 -0.010276794</internalNodes><leafValues>0.3301524 -0.019775432</leafValues></_>
<_><internalNodes>0 -1 2419 0.070747375</internalNodes><leafValues>-0.03877947 0.12110742</leafValues></_>
<_><internalNodes>0 -1 2420 -0.066078186</internalNodes><leafValues>0.26648396 -0.025479756</leafValues></_>
<_><internalNodes>0 -1 2421 0.0030899048</internalNodes><leafValues>-0.029179359 0.2140105</leafValues></_>
<_><internalNodes>0 -1 2422 -0.007118225</internalNodes><leafValues>-0.38014913 0.01701552</leafValues></_>
<_><internalNodes>0 -1 2423 0.0008468628</internalNodes><leafValues>0.044629745 -0.16625468</leafValues></_>
<_><internalNodes>0 -1 2424 0.001991272</internalNodes><leafValues>-0.050939348 0.14860277</leafValues></_>
<_><internalNodes>0 -1 2425 0.06122589</internalNodes><leafValues>0.013906605 -0.47939736</leafValues></_>
<_><internalNodes>0 -1 2426 0.0006637573</internalNodes><leafValues>-0.048223775 0.11432082</leafValues></_>
<_><internalNodes>0 -1 2427 -0.0013504028</internalNodes><leafValues>0.09755894 -0.0844811</leafValues></_>
<_><internalNodes>0 -1 2428 0.0065231323</internalNodes><leafValues>0.04452012 -0.17392972</leafValues></_>
<_><internalNodes>0 -1 2429 0.0060653687</internalNodes><leafValues>0.009466037 -0.6167076</leafValues></_>
<_><internalNodes>0 -1 2430 -0.06745148</internalNodes><leafValues>-0.4153628 0.011787366</leafValues></_>
<_><internalNodes>0 -1 2431 0.040168762</internalNodes><leafValues>0.028568732 -0.24145891</leafValues></_>
<_><internalNodes>0 -1 2432 -0.010368347</internalNodes><leafValues>-0.18025632 0.043116037</leafValues></_>
<_><internalNodes>0 -1 2433 0.021903992</internalNodes><leafValues>0.01994361 -0.32698298</leafValues></_>
<_><internalNodes>0 -1 2434 0.032478333</internalNodes><leafValues>0.04399611 -0.15341641</leafValues></_>
<_><internalNodes>0 -1 2435 0.022407532</internalNodes><leafValues>-0.03131693 0.26978114</leafValues></_>
<_><internalNodes>0 -1 2436 -0.0021743774</internalNodes><leafValues>0.2609482 -0.026919222</leafValues></_>
<_><internalNodes>0 -1 2437 -0.004005432</internalNodes><leafValues>-0.17187269 0.042193737</leafValues></_>
<_><internalNodes>0 -1 2438 -0.027397156</internalNodes><leafValues>-0.6262337 0.0092153195</leafValues></_>
<_><internalNodes>0 -1 2439 0.0025863647</internalNodes><leafValues>-0.058377825 0.12140583</leafValues></_>
<_><internalNodes>0 -1 2440 0.03224945</internalNodes><leafValues>-0.03448271 0.19916226</leafValues></_>
<_><internalNodes>0 -1 2441 -0.0026779175</internalNodes><leafValues>-0.24199133 0.032855872</leafValues></_>
<_><internalNodes>0 -1 2442 -0.0022659302</internalNodes><leafValues>-0.41957936 0.013287605</leafValues></_>
<_><internalNodes>0 -1 2443 -0.031700134</internalNodes><leafValues>0.17558879 -0.047248214</leafValues></_>
<_><internalNodes>0 -1 2444 -0.0030899048</internalNodes><leafValues>0.09737785 -0.08402779</leafValues></_>
<_><internalNodes>0 -1 2445 0.15172577</internalNodes><leafValues>0.0130741075 -0.5730783</leafValues></_>
<_><internalNodes>0 -1 2446 -0.0034561157</internalNodes><leafValues>-0.2794301 0.024794431</leafValues></_>
<_><internalNodes>0 -1 2447 0.005882263</internalNodes><leafValues>0.014820827 -0.43441752</leafValues></_>
<_><internalNodes>0 -1 2448 -0.031974792</internalNodes><leafValues>0.34653768 -0.024362778</leafValues></_>
<_><internalNodes>0 -1 2449 0.0008468628</internalNodes><leafValues>0.05921918 -0.119545326</leafValues></_>
<_><internalNodes>0 -1 2450 0.006340027</internalNodes><leafValues>0.022640197 -0.283792</leafValues></_>
<_><internalNodes>0 -1 2451 0.021354675</internalNodes><leafValues>-0.023132415 0.303271</leafValues></_>
<_><internalNodes>0 -1 2452 -0.008857727</internalNodes><leafValues>-0.51282084 0.011052581</leafValues></_>
<_><internalNodes>0 -1 2453 0.007118225</internalNodes><leafValues>-0.07514041 0.09140951</leafValues></_>
<_><internalNodes>0 -1 2454 0.0055618286</internalNodes><leafValues>-0.01801253 0.33534294</leafValues></_>
<_><internalNodes>0 -1 2455 -0.0019454956</internalNodes><leafValues>0.16957058 -0.046519134</leafValues></_>
<_><internalNodes>0 -1 2456 -0.015815735</internalNodes><leafValues>0.22485377 -0.039374296</leafValues></_>
<_><internalNodes>0 -1 2457 -0.004234314</internalNodes><leafValues>-0.31427476 0.018803498</leafValues></_>
<_><internalNodes>0 -1 2458 -0.0018997192</internalNodes><leafValues>-0.24110487 0.025751345</leafValues></_>
<_><internalNodes>0 -1 2459 -0.026756287</internalNodes><leafValues>-0.41101325 0.014332077</leafValues></_>
<_><internalNodes>0 -1 2460 -0.008033752</internalNodes><leafValues>-0.35485205 0.018804846</leafValues></_>
<_><internalNodes>0 -1 2461 -0.012382507</internalNodes><leafValues>-0.741293 0.009115254</leafValues></_>
<_><internalNodes>0 -1 2462 0.004875183</internalNodes><leafValues>0.009913038 -0.577075</leafValues></_>
<_><internalNodes>0 -1 2463 -0.0022659302</internalNodes><leafValues>0.30628082 -0.02343734</leafValues></_>
<_><internalNodes>0 -1 2464 0.0016708374</internalNodes><leafValues>0.06871641 -0.11065252</leafValues></_>
<_><internalNodes>0 -1 2465 0.008125305</internalNodes><leafValues>-0.07116188 0.08403593</leafValues></_>
<_><internalNodes>0 -1 2466 0.017097473</internalNodes><leafValues>0.014491522 -0.48958635</leafValues></_>
<_><internalNodes>0 -1 2467 0.003501892</internalNodes><leafValues>0.027773885 -0.24390747</leafValues></_>
<_><internalNodes>0 -1 2468 -0.015266418</internalNodes><leafValues>0.34157568 -0.019891437</leafValues></_>
<_><internalNodes>0 -1 2469 -0.046302795</internalNodes><leafValues>0.2506675 -0.024449406</leafValues></_>
<_><internalNodes>0 -1 2470 0.0006637573</internalNodes><leafValues>-0.06269726 0.13084832</leafValues></_>
<_><internalNodes>0 -1 2471 -0.0029525757</internalNodes><leafValues>-0.14459716 0.03945409</leafValues></_>
<_><internalNodes>0 -1 2472 0.038383484</internalNodes><leafValues>-0.019048573 0.32075793</leafValues></_>
<_><internalNodes>0 -1 2473 -0.008857727</internalNodes><leafValues>0.14684461 -0.0647338</leafValues></_>
<_><internalNodes>0 -1 2474 0.019706726</internalNodes><leafValues>0.029106475 -0.20642476</leafValues></_>
<_><internalNodes>0 -1 2475 -0.003730774</internalNodes><leafValues>-0.3849654 0.013921822</leafValues></_>
<_><internalNodes>0 -1 2476 -0.0012588501</internalNodes><leafValues>0.07514965 -0.07031104</leafValues></_>
<_><internalNodes>0 -1 2477 -0.005012512</internalNodes><leafValues>0.20191382 -0.023567716</leafValues></_>
<_><internalNodes>0 -1 2478 0.006340027</internalNodes><leafValues>-0.04852985 0.101987995</leafValues></_>
<_><internalNodes>0 -1 2479 -0.00995636</internalNodes><leafValues>-0.5895429 0.010356486</leafValues></_>
<_><internalNodes>0 -1 2480 -0.03618622</internalNodes><leafValues>-0.47865042 0.015315198</leafValues></_>
<_><internalNodes>0 -1 2481 0.012840271</internalNodes><leafValues>0.013142746 -0.433594</leafValues></_>
<_><internalNodes>0 -1 2482 -0.0036392212</internalNodes><leafValues>-0.2922921 0.017223455</leafValues></_>
<_><internalNodes>0 -1 2483 0.036506653</internalNodes><leafValues>-0.016435947 0.39943558</leafValues></_>
<_><internalNodes>0 -1 2484 -0.0002975464</internalNodes><leafValues>-0.119437285 0.06093707</leafValues></_>
<_><internalNodes>0 -1 2485 0.015174866</internalNodes><leafValues>-0.08783297 0.08021551</leafValues></_>
<_><internalNodes>0 -1 2486 -0.0034103394</internalNodes><leafValues>0.1414249 -0.04456384</leafValues></_>
<_><internalNodes>0 -1 2487 0.0015792847</internalNodes><leafValues>0.032762725 -0.21899419</leafValues></_>
<_><internalNodes>0 -1 2488 0.09098053</internalNodes><leafValues>0.015283182 -0.41491428</leafValues></_>
<_><internalNodes>0 -1 2489 0.0018081665</internalNodes><leafValues>-0.048709776 0.12414919</leafValues></_>
<_><internalNodes>0 -1 2490 -0.0002975464</internalNodes><leafValues>0.10532659 -0.05673005</leafValues></_>
<_><internalNodes>0 -1 2491 -0.0238266</internalNodes><leafValues>-0.36943653 0.01847578</leafValues></_>
<_><internalNodes>0 -1 2492 0.01146698</internalNodes><leafValues>0.02502273 -0.26702228</leafValues></_>
<_><internalNodes>0 -1 2493 0.0044174194</internalNodes><leafValues>-0.06685416 0.06559861</leafValues></_>
<_><internalNodes>0 -1 2494 0.018836975</internalNodes><leafValues>0.012861915 -0.49957356</leafValues></_>
<_><internalNodes>0 -1 2495 0.0037765503</internalNodes><leafValues>0.046858244 -0.1340114</leafValues></_>
<_><internalNodes>0 -1 2496 0.010368347</internalNodes><leafValues>0.02285763 -0.30163574</leafValues></_>
<_><internalNodes>0 -1 2497 -0.021583557</internalNodes><leafValues>0.176077 -0.045007255</leafValues></_>
<_><internalNodes>0 -1 2498 0.0010757446</internalNodes><leafValues>-0.10357432 0.066564105</leafValues></_>
<_><internalNodes>0 -1 2499 0.0062942505</internalNodes><leafValues>-0.07338656 0.09132541</leafValues></_>
<_><internalNodes>0 -1 2500 0.0079422</internalNodes><leafValues>-0.06722178 0.0960661</leafValues></_>
<_><internalNodes>0 -1 2501 0.0017623901</internalNodes><leafValues>-0.037193757 0.17285942</leafValues></_>
<_><internalNodes>0 -1 2502 -0.011695862</internalNodes><leafValues>0.111295044 -0.058895458</leafValues></_>
<_><internalNodes>0 -1 2503 -0.006752014</internalNodes><leafValues>-0.38422427 0.014123971</leafValues></_>
<_><internalNodes>0 -1 2504 -0.01764679</internalNodes><leafValues>-0.5257886 0.012965082</leafValues></_>
<_><internalNodes>0 -1 2505 -0.04790497</internalNodes><leafValues>0.30058742 -0.028856806</leafValues></_>
<_><internalNodes>0 -1 2506 -0.09766388</internalNodes><leafValues>-0.46933982 0.017818935</leafValues></_>
<_><internalNodes>0 -1 2507 0.07834625</internalNodes><leafValues>0.040358737 -0.160754</leafValues></_>
<_><internalNodes>0 -1 2508 0.007484436</internalNodes><leafValues>-0.10049498 0.06312682</leafValues></_>
<_><internalNodes>0 -1 2509 -0.011558533</internalNodes><leafValues>-0.20387591 0.02845048</leafValues></_>
<_><internalNodes>0 -1 2510 0.010871887</internalNodes><leafValues>-0.02414976 0.2716049</leafValues></_>
<_><internalNodes>0 -1 2511 0.00020599365</internalNodes><leafValues>-0.21561837 0.036077537</leafValues></_>
<_><internalNodes>0 -1 2512 0.005470276</internalNodes><leafValues>0.015760006 -0.36721712</leafValues></_>
<_><internalNodes>0 -1 2513 0.0018539429</internalNodes><leafValues>-0.10767388 0.06755044</leafValues></_>
<_><internalNodes>0 -1 2514 0.0022659302</internalNodes><leafValues>0.021208998 -0.33050755</leafValues></_>
<_><internalNodes>0 -1 2515 -0.0009841919</internalNodes><leafValues>0.197945 -0.0295233</leafValues></_>
<_><internalNodes>0 -1 2516 -0.10599518</internalNodes><leafValues>-0.6664901 0.01201012</leafValues></_>
<_><internalNodes>0 -1 2517 0.004142761</internalNodes><leafValues>-0.03985457 0.1516079</leafValues></_>
<_><internalNodes>0 -1 2518 -0.004508972</internalNodes><leafValues>0.09252582 -0.06651353</leafValues></_>
<_><internalNodes>0 -1 2519 -0.12883759</internalNodes><leafValues>-0.30141696 0.028458765</leafValues></_>
<_><internalNodes>0 -1 2520 0.009132385</internalNodes><leafValues>-0.075605884 0.08084715</leafValues></_>
<_><internalNodes>0 -1 2521 -0.0040512085</internalNodes><leafValues>-0.22970156 0.027096897</leafValues></_>
<_><internalNodes>0 -1 2522 0.0070266724</internalNodes><leafValues>-0.08638305 0.09236438</leafValues></_>
<_><internalNodes>0 -1 2523 -0.022911072</internalNodes><leafValues>-0.16792053 0.039773025</leafValues></_>
<_><internalNodes>0 -1 2524 0.033668518</internalNodes><leafValues>0.015858598 -0.3710922</leafValues></_>
<_><internalNodes>0 -1 2525 0.1276474</internalNodes><leafValues>0.030969027 -0.19568594</leafValues></_>
<_><internalNodes>0 -1 2526 -0.0022201538</internalNodes><leafValues>-0.16324887 0.033769242</leafValues></_>
<_><internalNodes>0 -1 2527 -0.0065689087</internalNodes><leafValues>0.2766333 -0.027677044</leafValues></_>
<_><internalNodes>0 -1 2528 0.0263443</internalNodes><leafValues>-0.018591728 0.34156767</leafValues></_>
<_><internalNodes>0 -1 2529 0.017555237</internalNodes><leafValues>-0.023905328 0.19358964</leafValues></_>
<_><internalNodes>0 -1 2530 -0.0013504028</internalNodes><leafValues>-0.13369557 0.054443177</leafValues></_>
<_><internalNodes>0 -1 2531 -0.0005264282</internalNodes><leafValues>0.09344007 -0.07131149</leafValues></_>
<_><internalNodes>0 -1 2532 0.00038909912</internalNodes><leafValues>-0.055932425 0.12676121</leafValues></_>
<_><internalNodes>0 -1 2533 0.010276794</internalNodes><leafValues>0.019782266 -0.29723895</leafValues></_>
<_><internalNodes>0 -1 2534 -0.008125305</internalNodes><leafValues>-0.11893652 0.05231351</leafValues></_>
<_><internalNodes>0 -1 2535 -0.013069153</internalNodes><leafValues>0.14915112 -0.056171685</leafValues></_>
<_><internalNodes>0 -1 2536 -0.014213562</internalNodes><leafValues>-0.45457605 0.010910752</leafValues></_>
<_><internalNodes>0 -1 2537 0.0005722046</internalNodes><leafValues>-0.060381107 0.09274714</leafValues></_>
<_><internalNodes>0 -1 2538 0.0037765503</internalNodes><leafValues>0.020117432 -0.33006772</leafValues></_>
<_><internalNodes>0 -1 2539 0.004142761</internalNodes><leafValues>-0.04112853 0.1766165</leafValues></_>
<_><internalNodes>0 -1 2540 0.0014419556</internalNodes><leafValues>0.053161047 -0.11302923</leafValues></_>
<_><internalNodes>0 -1 2541 0.03440094</internalNodes><leafValues>-0.01742914 0.47862643</leafValues></_>
<_><internalNodes>0 -1 2542 -0.0049209595</internalNodes><leafValues>-0.38770092 0.016938465</leafValues></_>
<_><internalNodes>0 -1 2543 -0.0017166138</internalNodes><leafValues>0.0851365 -0.08840575</leafValues></_>
<_><internalNodes>0 -1 2544 0.005470276</internalNodes><leafValues>0.019180918 -0.33755004</leafValues></_>
<_><internalNodes>0 -1 2545 -0.01499176</internalNodes><leafValues>0.30097964 -0.021982871</leafValues></_>
<_><internalNodes>0 -1 2546 -0.036003113</internalNodes><leafValues>-0.34349275 0.01885328</leafValues></_>
<_><internalNodes>0 -1 2547 -0.0021743774</internalNodes><leafValues>0.07050344 -0.07625536</leafValues></_>
<_><internalNodes>0 -1 2548 -0.005104065</internalNodes><leafValues>0.26354933 -0.018197037</leafValues></_>
<_><internalNodes>0 -1 2549 0.014945984</internalNodes><leafValues>-0.030134344 0.2077612</leafValues></_>
<_><internalNodes>0 -1 2550 0.0052871704</internalNodes><leafValues>0.03456071 -0.14924218</leafValues></_>
<_><internalNodes>0 -1 2551 -0.023872375</internalNodes><leafValues>-0.5764427 0.00954906</leafValues></_>
<_><internalNodes>0 -1 2552 -0.008354187</internalNodes><leafValues>-0.54552484 0.011365752</leafValues></_>
<_><internalNodes>0 -1 2553 0.0051498413</internalNodes><leafValues>-0.035107233 0.16514684</leafValues></_>
<_><internalNodes>0 -1 2554 -0.00038909912</internalNodes><leafValues>0.06588621 -0.0947823</leafValues></_>
<_><internalNodes>0 -1 2555 -0.0018997192</internalNodes><leafValues>-0.3053854 0.011257074</leafValues></_>
<_><internalNodes>0 -1 2556 0.013298035</internalNodes><leafValues>0.024605775 -0.22531116</leafValues></_>
<_><internalNodes>0 -1 2557 -0.004142761</internalNodes><leafValues>-0.4918138 0.013289903</leafValues></_>
<_><internalNodes>0 -1 2558 -0.013618469</internalNodes><leafValues>0.43508524 -0.014299223</leafValues></_>
<_><internalNodes>0 -1 2559 -0.003868103</internalNodes><leafValues>-0.36336517 0.017533837</leafValues></_>
<_><internalNodes>0 -1 2560 0.006706238</internalNodes><leafValues>0.025220951 -0.33690023</leafValues></_>
<_><internalNodes>0 -1 2561 -0.00034332275</internalNodes><leafValues>0.1641318 -0.04488344</leafValues></_>
<_><internalNodes>0 -1 2562 0.026069641</internalNodes><leafValues>-0.01609201 0.34326893</leafValues></_>
<_><internalNodes>0 -1 2563 -0.005973816</internalNodes><leafValues>-0.46382487 0.011858891</leafValues></_>
<_><internalNodes>0 -1 2564 0.0002975464</internalNodes><leafValues>-0.065024614 0.12608281</leafValues></_>
<_><internalNodes>0 -1 2565 -0.0008468628</internalNodes><leafValues>0.10648347 -0.058542773</leafValues></_>
<_><internalNodes>0 -1 2566 -0.002494812</internalNodes><leafValues>-0.3741436 0.013897522</leafValues></_>
<_><internalNodes>0 -1 2567 0.0027236938</internalNodes><leafValues>0.029728945 -0.24418664</leafValues></_>
<_><internalNodes>0 -1 2568 0.00061798096</internalNodes><leafValues>-0.03130376 0.18433109</leafValues></_>
<_><internalNodes>0 -1 2569 0.019889832</internalNodes><leafValues>0.051727436 -0.12085917</leafValues></_>
<_><internalNodes>0 -1 2570 0.0016708374</internalNodes><leafValues>0.049147133 -0.10994979</leafValues></_>
<_><internalNodes>0 -1 2571 -0.014442444</internalNodes><leafValues>0.21207267 -0.025127469</leafValues></_>
<_><internalNodes>0 -1 2572 -0.0041885376</internalNodes><leafValues>-0.45369002 0.011976111</leafValues></_>
<_><internalNodes>0 -1 2573 -0.0020370483</internalNodes><leafValues>0.09863586 -0.05173802</leafValues></_>
<_><internalNodes>0 -1 2574 -0.010505676</internalNodes><leafValues>-0.2611934 0.020603223</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>316</maxWeakCount><stageThreshold>-2.670191</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 2575 0.019889832</internalNodes><leafValues>-0.3003663 0.1805083</leafValues></_>
<_><internalNodes>0 -1 2576 0.02167511</internalNodes><leafValues>-0.29072127 0.2073432</leafValues></_>
<_><internalNodes>0 -1 2577 0.010688782</internalNodes><leafValues>-0.21188238 0.23052911</leafValues></_>
<_><internalNodes>0 -1 2578 -0.006340027</internalNodes><leafValues>0.15162094 -0.30695957</leafValues></_>
<_><internalNodes>0 -1 2579 -0.02254486</internalNodes><leafValues>0.17366531 -0.22986</leafValues></_>
<_><internalNodes>0 -1 2580 0.022361755</internalNodes><leafValues>-0.14963125 0.20942362</leafValues></_>
<_><internalNodes>0 -1 2581 -0.0010757446</internalNodes><leafValues>0.09565408 -0.25483295</leafValues></_>
<_><internalNodes>0 -1 2582 0.0070724487</internalNodes><leafValues>-0.22736645 0.086048126</leafValues></_>
<_><internalNodes>0 -1 2583 -0.0011672974</internalNodes><leafValues>-0.19613047 0.08011721</leafValues></_>
<_><internalNodes>0 -1 2584 0.021858215</internalNodes><leafValues>-0.12195183 0.16511127</leafValues></_>
<_><internalNodes>0 -1 2585 0.030143738</internalNodes><leafValues>0.043706276 -0.40999183</leafValues></_>
<_><internalNodes>0 -1 2586 0.029502869</internalNodes><leafValues>-0.20270623 0.060008116</leafValues></_>
<_><internalNodes>0 -1 2587 -0.005607605</internalNodes><leafValues>-0.40001106 0.03574243</leafValues></_>
<_><internalNodes>0 -1 2588 -0.0044174194</internalNodes><leafValues>0.2471547 -0.061851505</leafValues></_>
<_><internalNodes>0 -1 2589 0.0032730103</internalNodes><leafValues>-0.06824361 0.317234</leafValues></_>
<_><internalNodes>0 -1 2590 -0.0029067993</internalNodes><leafValues>-0.31431574 0.045699343</leafValues></_>
<_><internalNodes>0 -1 2591 0.004005432</internalNodes><leafValues>-0.099565834 0.1716277</leafValues></_>
<_><internalNodes>0 -1 2592 -0.038612366</internalNodes><leafValues>-0.3046435 0.05073079</leafValues></_>
<_><internalNodes>0 -1 2593 0.0010757446</internalNodes><leafValues>-0.16888717 0.11043055</leafValues></_>
<_><internalNodes>0 -1 2594 0.0006637573</internalNodes><leafValues>-0.1412789 0.10502333</leafValues></_>
<_><internalNodes>0 -1 2595 -0.015037537</internalNodes><leafValues>-0.34594917 0.03925</leafValues></_>
<_><internalNodes>0 -1 2596 -0.0002975464</internalNodes><leafValues>-0.19141261 0.07290659</leafValues></_>
<_><internalNodes>0 -1 2597 0.0007095337</internalNodes><leafValues>-0.27143967 0.046976186</leafValues></_>
<_><internalNodes>0 -1 2598 0.014076233</internalNodes><leafValues>0.02685442 -0.47159138</leafValues></_>
<_><internalNodes>0 -1 2599 0.043144226</internalNodes><leafValues>0.050177127 -0.2386329</leafValues></_>
<_><internalNodes>0 -1 2600 0.025886536</internalNodes><leafValues>0.04721348 -0.27339968</leafValues></_>
<_><internalNodes>0 -1 2601 0.0030441284</internalNodes><leafValues>0.028086139 -0.3444389</leafValues></_>
<_><internalNodes>0 -1 2602 -0.0018997192</internalNodes><leafValues>0.17152804 -0.06756694</leafValues></_>
<_><internalNodes>0 -1 2603 0.021858215</internalNodes><leafValues>-0.06526123 0.19853283</leafValues></_>
<_><internalNodes>0 -1 2604 0.012382507</internalNodes><leafValues>0.026513863 -0.42391253</leafValues></_>
<_><internalNodes>0 -1 2605 -0.0025405884</internalNodes><leafValues>-0.2839602 0.042007595</leafValues></_>
<_><internalNodes>0 -1 2606 -0.005470276</internalNodes><leafValues>-0.3754637 0.025974723</leafValues></_>
<_><internalNodes>0 -1 2607 0.014259338</internalNodes><leafValues>-0.12866968 0.09491338</leafValues></_>
<_><internalNodes>0 -1 2608 -0.0006637573</internalNodes><leafValues>0.13212007 -0.089145966</leafValues></_>
<_><internalNodes>0 -1 2609 -0.079307556</internalNodes><leafValues>-0.23054273 0.04933977</leafValues></_>
<_><internalNodes>0 -1 2610 0.013938904</internalNodes><leafValues>-0.0767834 0.12279176</leafValues></_>
<_><internalNodes>0 -1 2611 0.002632141</internalNodes><leafValues>-0.078228034 0.12812036</leafValues></_>
<_><internalNodes>0 -1 2612 -0.02254486</internalNodes><leafValues>-0.3038351 0.046589963</leafValues></_>
<_><internalNodes>0 -1 2613 0.004234314</internalNodes><leafValues>0.025656406 -0.41537797</leafValues></_>
<_><internalNodes>0 -1 2614 0.016548157</internalNodes><leafValues>0.03672498 -0.3446524</leafValues></_>
<_><internalNodes>0 -1 2615 0.0021743774</internalNodes><leafValues>-0.07130713 0.1630555</leafValues></_>
<_><internalNodes>0 -1 2616 -0.046073914</internalNodes><leafValues>0.3362284 -0.029189127</leafValues></_>
<_><internalNodes>0 -1 2617 0.013023376</internalNodes><leafValues>0.02678764 -0.38775</leafValues></_>
<_><internalNodes>0 -1 2618 0.033439636</internalNodes><leafValues>-0.090894595 0.14504798</leafValues></_>
<_><internalNodes>0 -1 2619 -0.0023117065</internalNodes><leafValues>0.16030842 -0.06819888</leafValues></_>
<_><internalNodes>0 -1 2620 0.005241394</internalNodes><leafValues>0.033497818 -0.34545782</leafValues></_>
<_><internalNodes>0 -1 2621 0.013206482</internalNodes><leafValues>0.0232044 -0.375417</leafValues></_>
<_><internalNodes>0 -1 2622 0.0005722046</internalNodes><leafValues>-0.084640786 0.12636346</leafValues></_>
<_><internalNodes>0 -1 2623 -0.004371643</internalNodes><leafValues>-0.33268425 0.029812537</leafValues></_>
<_><internalNodes>0 -1 2624 -0.010597229</internalNodes><leafValues>0.25525856 -0.04487648</leafValues></_>
<_><internalNodes>0 -1 2625 -0.007575989</internalNodes><leafValues>-0.43847638 0.023666384</leafValues></_>
<_><internalNodes>0 -1 2626 0.00038909912</internalNodes><leafValues>-0.15337707 0.06050203</leafValues></_>
<_><internalNodes>0 -1 2627 -0.029548645</internalNodes><leafValues>0.20813067 -0.05750523</leafValues></_>
<_><internalNodes>0 -1 2628 -0.0056533813</internalNodes><leafValues>0.3183404 -0.03513766</leafValues></_>
<_><internalNodes>0 -1 2629 0.0012130737</internalNodes><leafValues>-0.05370353 0.21197625</leafValues></_>
<_><internalNodes>0 -1 2630 0.101371765</internalNodes><leafValues>0.027603187 -0.38544974</leafValues></_>
<_><internalNodes>0 -1 2631 -0.0024490356</internalNodes><leafValues>-0.4008478 0.020837374</leafValues></_>
<_><internalNodes>0 -1 2632 0.0013504028</internalNodes><leafValues>0.016729541 -0.48310444</leafValues></_>
<_><internalNodes>0 -1 2633 -0.077568054</internalNodes><leafValues>-0.49356025 0.015216807</leafValues></_>
<_><internalNodes>0 -1 2634 0.007347107</internalNodes><leafValues>-0.09662989 0.10357009</leafValues></_>
<_><internalNodes>0 -1 2635 -0.004234314</internalNodes><leafValues>-0.30093652 0.027277885</leafValues></_>
<_><internalNodes>0 -1 2636 0.008216858</internalNodes><leafValues>-0.19889818 0.046405364</leafValues></_>
<_><internalNodes>0 -1 2637 -0.0051498413</internalNodes><leafValues>0.14833145 -0.066291265</leafValues></_>
<_><internalNodes>0 -1 2638 0.083747864</internalNodes><leafValues>0.042734873 -0.27119857</leafValues></_>
<_><internalNodes>0 -1 2639 0.002357483</internalNodes><leafValues>0.025210144 -0.32384592</leafValues></_>
<_><internalNodes>0 -1 2640 -0.00034332275</internalNodes><leafValues>0.10124019 -0.08583406</leafValues></_>
<_><internalNodes>0 -1 2641 -0.004371643</internalNodes><leafValues>-0.41350886 0.020545943</leafValues></_>
<_><internalNodes>0 -1 2642 -0.012336731</internalNodes><leafValues>0.16088648 -0.052632097</leafValues></_>
<_><internalNodes>0 -1 2643 0.0056533813</internalNodes><leafValues>-0.057210375 0.15843919</leafValues></_>
<_><internalNodes>0 -1 2644 0.008033752</internalNodes><leafValues>0.02943292 -0.24605915</leafValues></_>
<_><internalNodes>0 -1 2645 -0.016731262</internalNodes><leafValues>0.10885274 -0.08064096</leafValues></_>
<_><internalNodes>0 -1 2646 0.0036849976</internalNodes><leafValues>0.022749247 -0.4282371</leafValues></_>
<_><internalNodes>0 -1 2647 -0.0015792847</internalNodes><leafValues>0.10735581 -0.09678866</leafValues></_>
<_><internalNodes>0 -1 2648 0.00038909912</internalNodes><leafValues>-0.058884516 0.16618106</leafValues></_>
<_><internalNodes>0 -1 2649 0.008811951</internalNodes><leafValues>0.030648304 -0.3292827</leafValues></_>
<_><internalNodes>0 -1 2650 -0.004142761</internalNodes><leafValues>0.18619111 -0.0449669</leafValues></_>
<_><internalNodes>0 -1 2651 0.0031356812</internalNodes><leafValues>0.028680038 -0.2623963</leafValues></_>
<_><internalNodes>0 -1 2652 0.0018081665</internalNodes><leafValues>0.031074021 -0.27138612</leafValues></_>
<_><internalNodes>0 -1 2653 0.037376404</internalNodes><leafValues>-0.026111102 0.41294464</leafValues></_>
<_><internalNodes>0 -1 2654 0.011421204</internalNodes><leafValues>-0.17908469 0.061951023</leafValues></_>
<_><internalNodes>0 -1 2655 -0.0016708374</internalNodes><leafValues>-0.20817082 0.040176164</leafValues></_>
<_><internalNodes>0 -1 2656 0.007347107</internalNodes><leafValues>-0.039171875 0.23321974</leafValues></_>
<_><internalNodes>0 -1 2657 -0.0005264282</internalNodes><leafValues>0.07216338 -0.12824075</leafValues></_>
<_><internalNodes>0 -1 2658 0.026252747</internalNodes><leafValues>-0.022148551 0.4052647</leafValues></_>
<_><internalNodes>0 -1 2659 0.004508972</internalNodes><leafValues>0.026831603 -0.38102642</leafValues></_>
<_><internalNodes>0 -1 2660 -0.0009384155</internalNodes><leafValues>0.12289881 -0.07634279</leafValues></_>
<_><internalNodes>0 -1 2661 0.025474548</internalNodes><leafValues>-0.04178033 0.30812973</leafValues></_>
<_><internalNodes>0 -1 2662 0.0020828247</internalNodes><leafValues>-0.060316987 0.14503454</leafValues></_>
<_><internalNodes>0 -1 2663 0.0048294067</internalNodes><leafValues>0.039611764 -0.2150367</leafValues></_>
<_><internalNodes>0 -1 2664 0.06676483</internalNodes><leafValues>0.033111393 -0.2844938</leafValues></_>
<_><internalNodes>0 -1 2665 0.0055618286</internalNodes><leafValues>0.01965831 -0.5967157</leafValues></_>
<_><internalNodes>0 -1 2666 0.12911224</internalNodes><leafValues>0.015546002 -0.4400823</leafValues></_>
<_><internalNodes>0 -1 2667 -0.0031814575</internalNodes><leafValues>0.19149484 -0.03731886</leafValues></_>
<_><internalNodes>0 -1 2668 -0.09194183</internalNodes><leafValues>-0.49704286 0.017393785</leafValues></_>
<_><internalNodes>0 -1 2669 -0.015129089</internalNodes><leafValues>-0.20206064 0.028326651</leafValues></_>
<_><internalNodes>0 -1 2670 -0.021446228</internalNodes><leafValues>0.16729619 -0.061900973</leafValues></_>
<_><internalNodes>0 -1 2671 0.014854431</internalNodes><leafValues>-0.07984185 0.116147354</leafValues></_>
<_><internalNodes>0 -1 2672 0.0076675415</internalNodes><leafValues>0.019542422 -0.49422267</leafValues></_>
<_><internalNodes>0 -1 2673 -0.0024490356</internalNodes><leafValues>-0.24602492 0.03844576</leafValues></_>
<_><internalNodes>0 -1 2674 -0.0112838745</internalNodes><leafValues>0.17467944 -0.051627457</leafValues></_>
<_><internalNodes>0 -1 2675 -0.11084747</internalNodes><leafValues>-0.5287949 0.014731217</leafValues></_>
<_><internalNodes>0 -1 2676 0.20546722</internalNodes><leafValues>0.012130416 -0.6110016</leafValues></_>
<_><internalNodes>0 -1 2677 0.030464172</internalNodes><leafValues>-0.044305343 0.17532508</leafValues></_>
<_><internalNodes>0 -1 2678 -0.023597717</internalNodes><leafValues>0.27819568 -0.034475587</leafValues></_>
<_><internalNodes>0 -1 2679 -0.0041885376</internalNodes><leafValues>-0.43004438 0.020156179</leafValues></_>
<_><internalNodes>0 -1 2680 -0.047080994</internalNodes><leafValues>-0.37718838 0.019463835</leafValues></_>
<_><internalNodes>0 -1 2681 -0.0039596558</internalNodes><leafValues>-0.36189732 0.018684871</leafValues></_>
<_><internalNodes>0 -1 2682 0.0007095337</internalNodes><leafValues>-0.085732125 0.13116235</leafValues></_>
<_><internalNodes>0 -1 2683 -0.007209778</internalNodes><leafValues>-0.29848152 0.025351908</leafValues></_>
<_><internalNodes>0 -1 2684 0.06278229</internalNodes><leafValues>0.010793623 -0.73655236</leafValues></_>
<_><internalNodes>0 -1 2685 -0.0062942505</internalNodes><leafValues>-0.2869392 0.023637585</leafValues></_>
<_><internalNodes>0 -1 2686 0.00038909912</internalNodes><leafValues>0.048240565 -0.15373546</leafValues></_>
<_><internalNodes>0 -1 2687 -0.00038909912</internalNodes><leafValues>0.12478284 -0.06798603</leafValues></_>
<_><internalNodes>0 -1 2688 0.006980896</internalNodes><leafValues>-0.043640554 0.17971022</leafValues></_>
<_><internalNodes>0 -1 2689 -0.0028152466</internalNodes><leafValues>-0.53833437 0.018186059</leafValues></_>
<_><internalNodes>0 -1 2690 -0.00011444092</internalNodes><leafValues>0.058149394 -0.16861689</leafValues></_>
<_><internalNodes>0 -1 2691 -0.011604309</internalNodes><leafValues>-0.21360296 0.04183181</leafValues></_>
<_><internalNodes>0 -1 2692 -0.0017166138</internalNodes><leafValues>-0.19822444 0.03701746</leafValues></_>
<_><internalNodes>0 -1 2693 0.0054244995</internalNodes><leafValues>-0.17056012 0.057536073</leafValues></_>
<_><internalNodes>0 -1 2694 0.0015792847</internalNodes><leafValues>-0.04807447 0.18421857</leafValues></_>
<_><internalNodes>0 -1 2695 0.010368347</internalNodes><leafValues>-0.03692364 0.23864585</leafValues></_>
<_><internalNodes>0 -1 2696 0.0073013306</internalNodes><leafValues>-0.04807368 0.16013888</leafValues></_>
<_><internalNodes>0 -1 2697 -0.0041885376</internalNodes><leafValues>0.15733235 -0.04936949</leafValues></_>
<_><internalNodes>0 -1 2698 0.0042800903</internalNodes><leafValues>0.019633345 -0.43195987</leafValues></_>
<_><internalNodes>0 -1 2699 -0.028770447</internalNodes><leafValues>0.4731174 -0.014645024</leafValues></_>
<_><internalNodes>0 -1 2700 -0.002998352</internalNodes><leafValues>-0.15585949 0.045227464</leafValues></_>
<_><internalNodes>0 -1 2701 0.021080017</internalNodes><leafValues>-0.0420852 0.15889956</leafValues></_>
<_><internalNodes>0 -1 2702 0.004875183</internalNodes><leafValues>0.022667233 -0.3818952</leafValues></_>
<_><internalNodes>0 -1 2703 0.32567596</internalNodes><leafValues>0.01613885 -0.43934903</leafValues></_>
<_><internalNodes>0 -1 2704 -0.023918152</internalNodes><leafValues>-0.21434554 0.03714847</leafValues></_>
<_><internalNodes>0 -1 2705 0.019935608</internalNodes><leafValues>-0.06350467 0.14118165</leafValues></_>
<_><internalNodes>0 -1 2706 -0.043052673</internalNodes><leafValues>0.4499127 -0.017847532</leafValues></_>
<_><internalNodes>0 -1 2707 -0.0154953</internalNodes><leafValues>0.1417653 -0.07119405</leafValues></_>
<_><internalNodes>0 -1 2708 -0.23911285</internalNodes><leafValues>0.30037326 -0.031303145</leafValues></_>
<_><internalNodes>0 -1 2709 -0.005104065</internalNodes><leafValues>-0.12154346 0.068317786</leafValues></_>
<_><internalNodes>0 -1 2710 0.0018539429</internalNodes><leafValues>-0.1929115 0.041371543</leafValues></_>
<_><internalNodes>0 -1 2711 -0.058937073</internalNodes><leafValues>0.44845808 -0.017951628</leafValues></_>
<_><internalNodes>0 -1 2712 0.0004348755</internalNodes><leafValues>-0.06459176 0.18376878</leafValues></_>
<_><internalNodes>0 -1 2713 -0.010002136</internalNodes><leafValues>0.1272602 -0.05693198</leafValues></_>
<_><internalNodes>0 -1 2714 0.016410828</internalNodes><leafValues>0.025223663 -0.27873853</leafValues></_>
<_><internalNodes>0 -1 2715 0.0143966675</internalNodes><leafValues>0.033957314 -0.21451174</leafValues></_>
<_><internalNodes>0 -1 2716 -0.0074386597</internalNodes><leafValues>-0.25940394 0.031265788</leafValues></_>
<_><internalNodes>0 -1 2717 0.004234314</internalNodes><leafValues>0.014723404 -0.507948</leafValues></_>
<_><internalNodes>0 -1 2718 0.040626526</internalNodes><leafValues>-0.024539303 0.3830145</leafValues></_>
<_><internalNodes>0 -1 2719 -0.025886536</internalNodes><leafValues>0.28685328 -0.029177798</leafValues></_>
<_><internalNodes>0 -1 2720 -0.005332947</internalNodes><leafValues>-0.31903 0.02302334</leafValues></_>
<_><internalNodes>0 -1 2721 0.008216858</internalNodes><leafValues>-0.08639745 0.14950849</leafValues></_>
<_><internalNodes>0 -1 2722 0.0070266724</internalNodes><leafValues>0.012766024 -0.6623113</leafValues></_>
<_><internalNodes>0 -1 2723 -0.006752014</internalNodes><leafValues>0.15891618 -0.050009746</leafValues></_>
<_><internalNodes>0 -1 2724 0.0126571655</internalNodes><leafValues>0.035347655 -0.17981045</leafValues></_>
<_><internalNodes>0 -1 2725 0.006843567</internalNodes><leafValues>0.020350253 -0.35727113</leafValues></_>
<_><internalNodes>0 -1 2726 -0.03957367</internalNodes><leafValues>-0.82779497 0.008830559</leafValues></_>
<_><internalNodes>0 -1 2727 -0.002357483</internalNodes><leafValues>-0.15393654 0.046244077</leafValues></_>
<_><internalNodes>0 -1 2728 0.0028152466</internalNodes><leafValues>0.022059059 -0.35412386</leafValues></_>
<_><internalNodes>0 -1 2729 0.078804016</internalNodes><leafValues>0.014212337 -0.46455598</leafValues></_>
<_><internalNodes>0 -1 2730 -0.0023117065</internalNodes><leafValues>0.0848157 -0.089118354</leafValues></_>
<_><internalNodes>0 -1 2731 0.018196106</internalNodes><leafValues>-0.044024255 0.17731369</leafValues></_>
<_><internalNodes>0 -1 2732 0.004463196</internalNodes><leafValues>-0.09919184 0.089996725</leafValues></_>
<_><internalNodes>0 -1 2733 -0.013847351</internalNodes><leafValues>0.118772075 -0.06228114</leafValues></_>
<_><internalNodes>0 -1 2734 0.004096985</internalNodes><leafValues>0.05794905 -0.14377666</leafValues></_>
<_><internalNodes>0 -1 2735 0.6180954</internalNodes><leafValues>-0.044294536 0.17748316</leafValues></_>
<_><internalNodes>0 -1 2736 0.08141327</internalNodes><leafValues>0.028296089 -0.29391485</leafValues></_>
<_><internalNodes>0 -1 2737 -0.056602478</internalNodes><leafValues>0.37326398 -0.01881668</leafValues></_>
<_><internalNodes>0 -1 2738 0.0010757446</internalNodes><leafValues>-0.04635332 0.15988036</leafValues></_>
<_><internalNodes>0 -1 2739 0.014213562</internalNodes><leafValues>0.010170419 -0.7960219</leafValues></_>
<_><internalNodes>0 -1 2740 0.005836487</internalNodes><leafValues>-0.093977846 0.06782458</leafValues></_>
<_><internalNodes>0 -1 2741 -0.041496277</internalNodes><leafValues>0.35648572 -0.026548259</leafValues></_>
<_><internalNodes>0 -1 2742 -0.002494812</internalNodes><leafValues>-0.14931086 0.05386301</leafValues></_>
<_><internalNodes>0 -1 2743 0.0020828247</internalNodes><leafValues>-0.07080051 0.11671096</leafValues></_>
<_><internalNodes>0 -1 2744 -0.0039138794</internalNodes><leafValues>0.47995728 -0.017009204</leafValues></_>
<_><internalNodes>0 -1 2745 -0.0051956177</internalNodes><leafValues>-0.32475585 0.024170127</leafValues></_>
<_><internalNodes>0 -1 2746 -0.0032730103</internalNodes><leafValues>-0.2495554 0.028404279</leafValues></_>
<_><internalNodes>0 -1 2747 -0.0011672974</internalNodes><leafValues>-0.1434333 0.039001726</leafValues></_>
<_><internalNodes>0 -1 2748 -0.07335663</internalNodes><leafValues>-0.49746603 0.018601676</leafValues></_>
<_><internalNodes>0 -1 2749 0.0010299683</internalNodes><leafValues>-0.035498608 0.19549592</leafValues></_>
<_><internalNodes>0 -1 2750 0.011375427</internalNodes><leafValues>0.029279836 -0.31488317</leafValues></_>
<_><internalNodes>0 -1 2751 -0.007255554</internalNodes><leafValues>-0.26603132 0.026683277</leafValues></_>
<_><internalNodes>0 -1 2752 -0.0013504028</internalNodes><leafValues>0.07259813 -0.07490837</leafValues></_>
<_><internalNodes>0 -1 2753 0.0018539429</internalNodes><leafValues>-0.026623994 0.33065563</leafValues></_>
<_><internalNodes>0 -1 2754 0.049736023</internalNodes><leafValues>0.01902817 -0.41828546</leafValues></_>
<_><internalNodes>0 -1 2755 -0.004005432</internalNodes><leafValues>-0.4175923 0.012177908</leafValues></_>
<_><internalNodes>0 -1 2756 0.0060653687</internalNodes><leafValues>-0.07708371 0.08372083</leafValues></_>
<_><internalNodes>0 -1 2757 -0.016593933</internalNodes><leafValues>0.15912391 -0.056677677</leafValues></_>
<_><internalNodes>0 -1 2758 -0.080818176</internalNodes><leafValues>-0.58070064 0.011158008</leafValues></_>
<_><internalNodes>0 -1 2759 -0.011650085</internalNodes><leafValues>-0.50989544 0.012362163</leafValues></_>
<_><internalNodes>0 -1 2760 0.0020828247</internalNodes><leafValues>0.026467294 -0.24976337</leafValues></_>
<_><internalNodes>0 -1 2761 0.0008468628</internalNodes><leafValues>-0.026071412 0.23279808</leafValues></_>
<_><internalNodes>0 -1 2762 0.00048065186</internalNodes><leafValues>-0.06268836 0.15947355</leafValues></_>
<_><internalNodes>0 -1 2763 0.0104599</internalNodes><leafValues>0.014126834 -0.51901305</leafValues></_>
<_><internalNodes>0 -1 2764 0.002998352</internalNodes><leafValues>0.035274465 -0.20362622</leafValues></_>
<_><internalNodes>0 -1 2765 -0.021354675</internalNodes><leafValues>-0.25567627 0.03142778</leafValues></_>
<_><internalNodes>0 -1 2766 0.00075531006</internalNodes><leafValues>-0.078141555 0.13233449</leafValues></_>
<_><internalNodes>0 -1 2767 -0.058891296</internalNodes><leafValues>-0.2616091 0.025356306</leafValues></_>
<_><internalNodes>0 -1 2768 -0.0018081665</internalNodes><leafValues>0.05194728 -0.13509914</leafValues></_>
<_><internalNodes>0 -1 2769 0.005607605</internalNodes><leafValues>0.009370106 -0.6606386</leafValues></_>
<_><internalNodes>0 -1 2770 0.050331116</internalNodes><leafValues>-0.031247638 0.2170992</leafValues></_>
<_><internalNodes>0 -1 2771 0.0022201538</internalNodes><leafValues>0.031057624 -0.2322328</leafValues></_>
<_><internalNodes>0 -1 2772 -0.025474548</internalNodes><leafValues>0.08207654 -0.087212056</leafValues></_>
<_><internalNodes>0 -1 2773 -0.01247406</internalNodes><leafValues>0.226506 -0.027558591</leafValues></_>
<_><internalNodes>0 -1 2774 -0.03842926</internalNodes><leafValues>-0.29461348 0.021580258</leafValues></_>
<_><internalNodes>0 -1 2775 0.0013046265</internalNodes><leafValues>-0.043560997 0.14019883</leafValues></_>
<_><internalNodes>0 -1 2776 -0.0056991577</internalNodes><leafValues>-0.46569464 0.018746786</leafValues></_>
<_><internalNodes>0 -1 2777 -0.011100769</internalNodes><leafValues>-0.4883342 0.0103008235</leafValues></_>
<_><internalNodes>0 -1 2778 0.027534485</internalNodes><leafValues>-0.023243263 0.35876375</leafValues></_>
<_><internalNodes>0 -1 2779 0.11483002</internalNodes><leafValues>0.030087963 -0.17065324</leafValues></_>
<_><internalNodes>0 -1 2780 -0.025657654</internalNodes><leafValues>0.20765993 -0.04271682</leafValues></_>
<_><internalNodes>0 -1 2781 -0.0059280396</internalNodes><leafValues>-0.2459001 0.025494408</leafValues></_>
<_><internalNodes>0 -1 2782 0.034355164</internalNodes><leafValues>-0.09707501 0.08010727</leafValues></_>
<_><internalNodes>0 -1 2783 0.0011672974</internalNodes><leafValues>-0.08514888 0.092163175</leafValues></_>
<_><internalNodes>0 -1 2784 0.0023117065</internalNodes><leafValues>-0.06929628 0.107737266</leafValues></_>
<_><internalNodes>0 -1 2785 -0.010597229</internalNodes><leafValues>-0.45477623 0.014021751</leafValues></_>
<_><internalNodes>0 -1 2786 0.0024032593</internalNodes><leafValues>-0.07947078 0.10183901</leafValues></_>
<_><internalNodes>0 -1 2787 -0.00089263916</internalNodes><leafValues>0.12944111 -0.0535708</leafValues></_>
<_><internalNodes>0 -1 2788 0.0061569214</internalNodes><leafValues>-0.039642416 0.16650593</leafValues></_>
<_><internalNodes>0 -1 2789 -0.053398132</internalNodes><leafValues>-0.5054084 0.015639907</leafValues></_>
<_><internalNodes>0 -1 2790 0.0060653687</internalNodes><leafValues>0.018985102 -0.34704208</leafValues></_>
<_><internalNodes>0 -1 2791 0.22020721</internalNodes><leafValues>0.009248998 -0.85684264</leafValues></_>
<_><internalNodes>0 -1 2792 0.0024032593</internalNodes><leafValues>0.022873959 -0.2942775</leafValues></_>
<_><internalNodes>0 -1 2793 0.0016708374</internalNodes><leafValues>0.03331 -0.1782455</leafValues></_>
<_><internalNodes>0 -1 2794 -0.004875183</internalNodes><leafValues>-0.2392047 0.030196019</leafValues></_>
<_><internalNodes>0 -1 2795 0.002128601</internalNodes><leafValues>-0.054110747 0.18614806</leafValues></_>
<_><internalNodes>0 -1 2796 -0.0013504028</internalNodes><leafValues>-0.14947218 0.03672186</leafValues></_>
<_><internalNodes>0 -1 2797 -0.062461853</internalNodes><leafValues>-0.4817572 0.014478727</leafValues></_>
<_><internalNodes>0 -1 2798 0.004875183</internalNodes><leafValues>0.02264038 -0.30300745</leafValues></_>
<_><internalNodes>0 -1 2799 0.0039596558</internalNodes><leafValues>-0.019328993 0.38629368</leafValues></_>
<_><internalNodes>0 -1 2800 -0.054130554</internalNodes><leafValues>0.41807112 -0.014553364</leafValues></_>
<_><internalNodes>0 -1 2801 0.034172058</internalNodes><leafValues>-0.027848816 0.219847</leafValues></_>
<_><internalNodes>0 -1 2802 0.0009384155</internalNodes><leafValues>0.08072738 -0.12892552</leafValues></_>
<_><internalNodes>0 -1 2803 0.0013504028</internalNodes><leafValues>-0.25015926 0.04228331</leafValues></_>
<_><internalNodes>0 -1 2804 -0.014717102</internalNodes><leafValues>-0.31759408 0.020178534</leafValues></_>
<_><internalNodes>0 -1 2805 0.13245392</internalNodes><leafValues>0.0075482475 -0.7080712</leafValues></_>
<_><internalNodes>0 -1 2806 0.001625061</internalNodes><leafValues>-0.044855744 0.1615282</leafValues></_>
<_><internalNodes>0 -1 2807 0.006340027</internalNodes><leafValues>0.016873557 -0.25268918</leafValues></_>
<_><internalNodes>0 -1 2808 0.11029816</internalNodes><leafValues>0.014314255 -0.46970704</leafValues></_>
<_><internalNodes>0 -1 2809 -0.0004348755</internalNodes><leafValues>0.17841743 -0.045380052</leafValues></_>
<_><internalNodes>0 -1 2810 0.1092453</internalNodes><leafValues>-0.012388349 0.48527455</leafValues></_>
<_><internalNodes>0 -1 2811 0.0051498413</internalNodes><leafValues>-0.044839215 0.16021247</leafValues></_>
<_><internalNodes>0 -1 2812 0.027168274</internalNodes><leafValues>-0.01445665 0.4220484</leafValues></_>
<_><internalNodes>0 -1 2813 0.0090408325</internalNodes><leafValues>0.019082569 -0.31931752</leafValues></_>
<_><internalNodes>0 -1 2814 -0.0036392212</internalNodes><leafValues>-0.20839582 0.036531564</leafValues></_>
<_><internalNodes>0 -1 2815 0.019065857</internalNodes><leafValues>0.0121124275 -0.42436698</leafValues></_>
<_><internalNodes>0 -1 2816 -0.011146545</internalNodes><leafValues>0.34580138 -0.01945979</leafValues></_>
<_><internalNodes>0 -1 2817 0.014579773</internalNodes><leafValues>0.012642115 -0.44974357</leafValues></_>
<_><internalNodes>0 -1 2818 0.005332947</internalNodes><leafValues>0.034943983 -0.20713495</leafValues></_>
<_><internalNodes>0 -1 2819 0.002494812</internalNodes><leafValues>-0.07164661 0.08536552</leafValues></_>
<_><internalNodes>0 -1 2820 0.002861023</internalNodes><leafValues>0.023563348 -0.32007557</leafValues></_>
<_><internalNodes>0 -1 2821 -0.007118225</internalNodes><leafValues>-0.24438672 0.029740727</leafValues></_>
<_><internalNodes>0 -1 2822 -0.009269714</internalNodes><leafValues>0.08939554 -0.06698178</leafValues></_>
<_><internalNodes>0 -1 2823 -0.026298523</internalNodes><leafValues>0.45624262 -0.014305862</leafValues></_>
<_><internalNodes>0 -1 2824 -0.0070724487</internalNodes><leafValues>0.20009978 -0.03334223</leafValues></_>
<_><internalNodes>0 -1 2825 2.2888184e-05</internalNodes><leafValues>-0.107355595 0.08896731</leafValues></_>
<_><internalNodes>0 -1 2826 0.002494812</internalNodes><leafValues>-0.036642652 0.15956369</leafValues></_>
<_><internalNodes>0 -1 2827 -0.0013504028</internalNodes><leafValues>-0.15433373 0.027690273</leafValues></_>
<_><internalNodes>0 -1 2828 -0.0055160522</internalNodes><leafValues>-0.35458362 0.019343259</leafValues></_>
<_><internalNodes>0 -1 2829 -0.0023117065</internalNodes><leafValues>-0.3467606 0.023414213</leafValues></_>
<_><internalNodes>0 -1 2830 0.012016296</internalNodes><leafValues>0.025413891 -0.26057515</leafValues></_>
<_><internalNodes>0 -1 2831 -0.04611969</internalNodes><leafValues>-0.54555124 0.016557373</leafValues></_>
<_><internalNodes>0 -1 2832 2.2888184e-05</internalNodes><leafValues>-0.12670754 0.04565982</leafValues></_>
<_><internalNodes>0 -1 2833 -0.0004348755</internalNodes><leafValues>0.10234624 -0.064582415</leafValues></_>
<_><internalNodes>0 -1 2834 0.0104599</internalNodes><leafValues>-0.048935387 0.16363172</leafValues></_>
<_><internalNodes>0 -1 2835 0.016685486</internalNodes><leafValues>-0.018436933 0.3955403</leafValues></_>
<_><internalNodes>0 -1 2836 -0.016868591</internalNodes><leafValues>0.34150508 -0.018102868</leafValues></_>
<_><internalNodes>0 -1 2837 0.027671814</internalNodes><leafValues>0.03530546 -0.17185336</leafValues></_>
<_><internalNodes>0 -1 2838 -0.006843567</internalNodes><leafValues>-0.31343067 0.017035615</leafValues></_>
<_><internalNodes>0 -1 2839 -0.0364151</internalNodes><leafValues>0.36175328 -0.018039025</leafValues></_>
<_><internalNodes>0 -1 2840 -0.04863739</internalNodes><leafValues>-0.18687204 0.03772126</leafValues></_>
<_><internalNodes>0 -1 2841 0.041633606</internalNodes><leafValues>-0.039314084 0.142317</leafValues></_>
<_><internalNodes>0 -1 2842 -0.0008468628</internalNodes><leafValues>0.06388082 -0.15317874</leafValues></_>
<_><internalNodes>0 -1 2843 -0.0010299683</internalNodes><leafValues>0.08405876 -0.10536652</leafValues></_>
<_><internalNodes>0 -1 2844 -0.059440613</internalNodes><leafValues>0.4603397 -0.010892493</leafValues></_>
<_><internalNodes>0 -1 2845 -0.00034332275</internalNodes><leafValues>-0.12533541 0.05713236</leafValues></_>
<_><internalNodes>0 -1 2846 0.12787628</internalNodes><leafValues>0.022099033 -0.38966727</leafValues></_>
<_><internalNodes>0 -1 2847 0.0045547485</internalNodes><leafValues>0.10108528 -0.06571476</leafValues></_>
<_><internalNodes>0 -1 2848 -0.0018539429</internalNodes><leafValues>0.036309376 -0.1755473</leafValues></_>
<_><internalNodes>0 -1 2849 -0.0025405884</internalNodes><leafValues>0.19674633 -0.03170636</leafValues></_>
<_><internalNodes>0 -1 2850 -0.0049209595</internalNodes><leafValues>-0.45254943 0.01255403</leafValues></_>
<_><internalNodes>0 -1 2851 -0.0016708374</internalNodes><leafValues>-0.21893546 0.027331723</leafValues></_>
<_><internalNodes>0 -1 2852 -0.036735535</internalNodes><leafValues>0.37710428 -0.021736369</leafValues></_>
<_><internalNodes>0 -1 2853 -2.2888184e-05</internalNodes><leafValues>0.06930361 -0.08242912</leafValues></_>
<_><internalNodes>0 -1 2854 0.0031814575</internalNodes><leafValues>-0.08608825 0.0742656</leafValues></_>
<_><internalNodes>0 -1 2855 0.02103424</internalNodes><leafValues>-0.048587244 0.15655842</leafValues></_>
<_><internalNodes>0 -1 2856 0.031196594</internalNodes><leafValues>0.011910677 -0.5230306</leafValues></_>
<_><internalNodes>0 -1 2857 -0.002632141</internalNodes><leafValues>-0.23844017 0.027727833</leafValues></_>
<_><internalNodes>0 -1 2858 0.005012512</internalNodes><leafValues>-0.020120537 0.3573856</leafValues></_>
<_><internalNodes>0 -1 2859 0.00025177002</internalNodes><leafValues>-0.12102848 0.06899549</leafValues></_>
<_><internalNodes>0 -1 2860 -0.0005264282</internalNodes><leafValues>-0.20522276 0.03318711</leafValues></_>
<_><internalNodes>0 -1 2861 -0.0073928833</internalNodes><leafValues>-0.44660965 0.015861811</leafValues></_>
<_><internalNodes>0 -1 2862 -0.0055160522</internalNodes><leafValues>0.09197546 -0.0748211</leafValues></_>
<_><internalNodes>0 -1 2863 0.0005264282</internalNodes><leafValues>-0.047603406 0.12429194</leafValues></_>
<_><internalNodes>0 -1 2864 0.0056533813</internalNodes><leafValues>0.017964844 -0.30059645</leafValues></_>
<_><internalNodes>0 -1 2865 0.014030457</internalNodes><leafValues>-0.027583053 0.26502085</leafValues></_>
<_><internalNodes>0 -1 2866 -0.0050582886</internalNodes><leafValues>-0.4568559 0.013123673</leafValues></_>
<_><internalNodes>0 -1 2867 0.0027694702</internalNodes><leafValues>-0.025923876 0.2518468</leafValues></_>
<_><internalNodes>0 -1 2868 0.0018539429</internalNodes><leafValues>-0.039209872 0.16651988</leafValues></_>
<_><internalNodes>0 -1 2869 0.004463196</internalNodes><leafValues>0.01779163 -0.356844</leafValues></_>
<_><internalNodes>0 -1 2870 -0.010185242</internalNodes><leafValues>0.09718995 -0.057203963</leafValues></_>
<_><internalNodes>0 -1 2871 0.011100769</internalNodes><leafValues>-0.09967324 0.07020902</leafValues></_>
<_><internalNodes>0 -1 2872 0.00048065186</internalNodes><leafValues>-0.029899245 0.14492235</leafValues></_>
<_><internalNodes>0 -1 2873 0.0055160522</internalNodes><leafValues>0.027261874 -0.23163636</leafValues></_>
<_><internalNodes>0 -1 2874 0.005470276</internalNodes><leafValues>-0.022840442 0.32594362</leafValues></_>
<_><internalNodes>0 -1 2875 0.0017623901</internalNodes><leafValues>0.036977045 -0.17343596</leafValues></_>
<_><internalNodes>0 -1 2876 0.00048065186</internalNodes><leafValues>-0.06564961 0.1070659</leafValues></_>
<_><internalNodes>0 -1 2877 -0.018424988</internalNodes><leafValues>-0.18826587 0.036247574</leafValues></_>
<_><internalNodes>0 -1 2878 -0.00048065186</internalNodes><leafValues>0.16460781 -0.03664676</leafValues></_>
<_><internalNodes>0 -1 2879 -0.005470276</internalNodes><leafValues>-0.4124202 0.013635523</leafValues></_>
<_><internalNodes>0 -1 2880 0.6049576</internalNodes><leafValues>-0.015747057 0.4033798</leafValues></_>
<_><internalNodes>0 -1 2881 0.0005264282</internalNodes><leafValues>0.043279707 -0.13811947</leafValues></_>
<_><internalNodes>0 -1 2882 -0.018470764</internalNodes><leafValues>0.11222816 -0.049255174</leafValues></_>
<_><internalNodes>0 -1 2883 0.0052871704</internalNodes><leafValues>-0.07671139 0.11233739</leafValues></_>
<_><internalNodes>0 -1 2884 -0.08640289</internalNodes><leafValues>0.3523319 -0.0244208</leafValues></_>
<_><internalNodes>0 -1 2885 -0.0014877319</internalNodes><leafValues>0.09213784 -0.06504013</leafValues></_>
<_><internalNodes>0 -1 2886 -0.0017166138</internalNodes><leafValues>0.2528667 -0.022020968</leafValues></_>
<_><internalNodes>0 -1 2887 0.00011444092</internalNodes><leafValues>0.048227374 -0.1207034</leafValues></_>
<_><internalNodes>0 -1 2888 0.0005722046</internalNodes><leafValues>0.047321327 -0.13618459</leafValues></_>
<_><internalNodes>0 -1 2889 0.0010299683</internalNodes><leafValues>-0.0507308 0.12673691</leafValues></_>
<_><internalNodes>0 -1 2890 -0.051750183</internalNodes><leafValues>-0.4829396 0.01373968</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>390</maxWeakCount><stageThreshold>-2.60763</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 2891 0.013847351</internalNodes><leafValues>-0.29304662 0.19389345</leafValues></_>
<_><internalNodes>0 -1 2892 -0.02117157</internalNodes><leafValues>0.19694346 -0.2670692</leafValues></_>
<_><internalNodes>0 -1 2893 0.028083801</internalNodes><leafValues>-0.14937863 0.2906458</leafValues></_>
<_><internalNodes>0 -1 2894 0.007850647</internalNodes><leafValues>-0.22114645 0.15305234</leafValues></_>
<_><internalNodes>0 -1 2895 0.0013046265</internalNodes><leafValues>-0.25645158 0.1655451</leafValues></_>
<_><internalNodes>0 -1 2896 -0.014808655</internalNodes><leafValues>0.14776273 -0.19039136</leafValues></_>
<_><internalNodes>0 -1 2897 0.010505676</internalNodes><leafValues>-0.18067141 0.14028412</leafValues></_>
<_><internalNodes>0 -1 2898 0.0014419556</internalNodes><leafValues>-0.19764325 0.14360818</leafValues></_>
<_><internalNodes>0 -1 2899 0.015586853</internalNodes><leafValues>-0.14705278 0.12089874</leafValues></_>
<_><internalNodes>0 -1 2900 -0.0015335083</internalNodes><leafValues>0.09777231 -0.19626558</leafValues></_>
<_><internalNodes>0 -1 2901 0.01714325</internalNodes><leafValues>0.065224804 -0.30411008</leafValues></_>
<_><internalNodes>0 -1 2902 0.0013961792</internalNodes><leafValues>-0.2489473 0.06685636</leafValues></_>
<_><internalNodes>0 -1 2903 0.03037262</internalNodes><leafValues>-0.07654041 0.19962007</leafValues></_>
<_><internalNodes>0 -1 2904 -0.043373108</internalNodes><leafValues>0.19665897 -0.0728518</leafValues></_>
<_><internalNodes>0 -1 2905 0.0007095337</internalNodes><leafValues>-0.13080297 0.1350367</leafValues></_>
<_><internalNodes>0 -1 2906 0.0031814575</internalNodes><leafValues>-0.060295332 0.21829186</leafValues></_>
<_><internalNodes>0 -1 2907 0.0054244995</internalNodes><leafValues>0.055123556 -0.304225</leafValues></_>
<_><internalNodes>0 -1 2908 -0.004463196</internalNodes><leafValues>0.23805742 -0.073292114</leafValues></_>
<_><internalNodes>0 -1 2909 -0.0016708374</internalNodes><leafValues>-0.30060768 0.047935855</leafValues></_>
<_><internalNodes>0 -1 2910 0.0010757446</internalNodes><leafValues>-0.110576205 0.119519636</leafValues></_>
<_><internalNodes>0 -1 2911 0.0002975464</internalNodes><leafValues>-0.11197392 0.11200964</leafValues></_>
<_><internalNodes>0 -1 2912 -0.003501892</internalNodes><leafValues>-0.186802 0.07971408</leafValues></_>
<_><internalNodes>0 -1 2913 -0.006385803</internalNodes><leafValues>-0.3829955 0.03242459</leafValues></_>
<_><internalNodes>0 -1 2914 0.0013046265</internalNodes><leafValues>-0.08652408 0.11959149</leafValues></_>
<_><internalNodes>0 -1 2915 -0.004875183</internalNodes><leafValues>-0.38491625 0.026335925</leafValues></_>
<_><internalNodes>0 -1 2916 -0.33602142</internalNodes><leafValues>0.2586496 -0.051175177</leafValues></_>
<_><internalNodes>0 -1 2917 -0.029319763</internalNodes><leafValues>0.19646761 -0.06907045</leafValues></_>
<_><internalNodes>0 -1 2918 0.0010757446</internalNodes><leafValues>-0.15635578 0.0818869</leafValues></_>
<_><internalNodes>0 -1 2919 -0.0009384155</internalNodes><leafValues>-0.21600132 0.05580934</leafValues></_>
<_><internalNodes>0 -1 2920 0.0009841919</internalNodes><leafValues>-0.08879644 0.12699175</leafValues></_>
<_><internalNodes>0 -1 2921 -0.0022659302</internalNodes><leafValues>0.10764952 -0.11981856</leafValues></_>
<_><internalNodes>0 -1 2922 0.0045547485</internalNodes><leafValues>0.025354493 -0.42477164</leafValues></_>
<_><internalNodes>0 -1 2923 -0.005973816</internalNodes><leafValues>-0.32270306 0.034698702</leafValues></_>
<_><internalNodes>0 -1 2924 -0.0014419556</internalNodes><leafValues>0.09975232 -0.10395468</leafValues></_>
<_><internalNodes>0 -1 2925 -0.0022659302</internalNodes><leafValues>-0.3059649 0.026755175</leafValues></_>
<_><internalNodes>0 -1 2926 -0.00048065186</internalNodes><leafValues>-0.2612072 0.039470624</leafValues></_>
<_><internalNodes>0 -1 2927 -0.005973816</internalNodes><leafValues>-0.4264483 0.021736283</leafValues></_>
<_><internalNodes>0 -1 2928 -0.010231018</internalNodes><leafValues>0.28462523 -0.051882863</leafValues></_>
<_><internalNodes>0 -1 2929 0.0010757446</internalNodes><leafValues>-0.13744695 0.09190132</leafValues></_>
<_><internalNodes>0 -1 2930 -0.07033539</internalNodes><leafValues>-0.3934473 0.031555556</leafValues></_>
<_><internalNodes>0 -1 2931 0.0009384155</internalNodes><leafValues>-0.097420156 0.11056018</leafValues></_>
<_><internalNodes>0 -1 2932 -0.02016449</internalNodes><leafValues>0.12408936 -0.07098606</leafValues></_>
<_><internalNodes>0 -1 2933 -0.0006637573</internalNodes><leafValues>0.13737167 -0.07480703</leafValues></_>
<_><internalNodes>0 -1 2934 0.007896423</internalNodes><leafValues>0.027779879 -0.41291365</leafValues></_>
<_><internalNodes>0 -1 2935 -0.0057907104</internalNodes><leafValues>0.32571295 -0.034539085</leafValues></_>
<_><internalNodes>0 -1 2936 0.00894928</internalNodes><leafValues>-0.07922449 0.12154382</leafValues></_>
<_><internalNodes>0 -1 2937 0.003227234</internalNodes><leafValues>-0.059642646 0.17951874</leafValues></_>
<_><internalNodes>0 -1 2938 0.031196594</internalNodes><leafValues>0.016716558 -0.52841437</leafValues></_>
<_><internalNodes>0 -1 2939 -0.009498596</internalNodes><leafValues>-0.39837793 0.017394332</leafValues></_>
<_><internalNodes>0 -1 2940 0.11684418</internalNodes><leafValues>0.025888588 -0.31552112</leafValues></_>
<_><internalNodes>0 -1 2941 0.003364563</internalNodes><leafValues>0.016228259 -0.46549442</leafValues></_>
<_><internalNodes>0 -1 2942 0.002494812</internalNodes><leafValues>-0.06598552 0.15737441</leafValues></_>
<_><internalNodes>0 -1 2943 0.0039138794</internalNodes><leafValues>0.019393291 -0.45283824</leafValues></_>
<_><internalNodes>0 -1 2944 0.004005432</internalNodes><leafValues>0.026975607 -0.29067996</leafValues></_>
<_><internalNodes>0 -1 2945 -0.023460388</internalNodes><leafValues>-0.317091 0.024184274</leafValues></_>
<_><internalNodes>0 -1 2946 -0.0078048706</internalNodes><leafValues>-0.47716066 0.017533142</leafValues></_>
<_><internalNodes>0 -1 2947 -0.020484924</internalNodes><leafValues>0.16113648 -0.059679925</leafValues></_>
<_><internalNodes>0 -1 2948 0.002128601</internalNodes><leafValues>-0.063063495 0.15387057</leafValues></_>
<_><internalNodes>0 -1 2949 0.024101257</internalNodes><leafValues>-0.032514 0.25996363</leafValues></_>
<_><internalNodes>0 -1 2950 -0.01563263</internalNodes><leafValues>-0.3485252 0.030795634</leafValues></_>
<_><internalNodes>0 -1 2951 0.004966736</internalNodes><leafValues>-0.12972842 0.07162859</leafValues></_>
<_><internalNodes>0 -1 2952 0.009773254</internalNodes><leafValues>0.047609232 -0.19497333</leafValues></_>
<_><internalNodes>0 -1 2953 -0.0055618286</internalNodes><leafValues>-0.32086465 0.03189153</leafValues></_>
<_><internalNodes>0 -1 2954 0.0034103394</internalNodes><leafValues>-0.033649623 0.2709003</leafValues></_>
<_><internalNodes>0 -1 2955 -0.0045547485</internalNodes><leafValues>-0.44194198 0.023515105</leafValues></_>
<_><internalNodes>0 -1 2956 0.0013046265</internalNodes><leafValues>-0.06864068 0.16592254</leafValues></_>
<_><internalNodes>0 -1 2957 -0.0066604614</internalNodes><leafValues>-0.31334203 0.025769245</leafValues></_>
<_><internalNodes>0 -1 2958 0.00016021729</internalNodes><leafValues>0.053324707 -0.16552131</leafValues></_>
<_><internalNodes>0 -1 2959 0.0049209595</internalNodes><leafValues>0.021594862 -0.36091918</leafValues></_>
<_><internalNodes>0 -1 2960 -0.005332947</internalNodes><leafValues>0.24980359 -0.03757007</leafValues></_>
<_><internalNodes>0 -1 2961 -0.0015792847</internalNodes><leafValues>-0.21359494 0.0387974</leafValues></_>
<_><internalNodes>0 -1 2962 0.02433014</internalNodes><leafValues>-0.04189974 0.21031293</leafValues></_>
<_><internalNodes>0 -1 2963 -0.003364563</internalNodes><leafValues>-0.53645444 0.01724235</leafValues></_>
<_><internalNodes>0 -1 2964 -0.01499176</internalNodes><leafValues>-0.24284081 0.035678383</leafValues></_>
<_><internalNodes>0 -1 2965 0.0038223267</internalNodes><leafValues>0.021888852 -0.32221523</leafValues></_>
<_><internalNodes>0 -1 2966 0.0004348755</internalNodes><leafValues>-0.11452855 0.07266731</leafValues></_>
<_><internalNodes>0 -1 2967 0.0019454956</internalNodes><leafValues>-0.05649643 0.164849</leafValues></_>
<_><internalNodes>0 -1 2968 -0.009178162</internalNodes><leafValues>-0.25491282 0.0322324</leafValues></_>
<_><internalNodes>0 -1 2969 -0.012245178</internalNodes><leafValues>0.19094644 -0.045145363</leafValues></_>
<_><internalNodes>0 -1 2970 -0.00016021729</internalNodes><leafValues>0.06970335 -0.14541233</leafValues></_>
<_><internalNodes>0 -1 2971 -0.0037765503</internalNodes><leafValues>-0.28136238 0.031687923</leafValues></_>
<_><internalNodes>0 -1 2972 0.01714325</internalNodes><leafValues>-0.07085139 0.13901341</leafValues></_>
<_><internalNodes>0 -1 2973 0.12119293</internalNodes><leafValues>0.01776466 -0.36991295</leafValues></_>
<_><internalNodes>0 -1 2974 -0.021217346</internalNodes><leafValues>0.30155957 -0.03306934</leafValues></_>
<_><internalNodes>0 -1 2975 0.07514191</internalNodes><leafValues>0.021125004 -0.53353333</leafValues></_>
<_><internalNodes>0 -1 2976 -0.0010299683</internalNodes><leafValues>0.14268361 -0.07574009</leafValues></_>
<_><internalNodes>0 -1 2977 -0.006614685</internalNodes><leafValues>-0.4588321 0.018098574</leafValues></_>
<_><internalNodes>0 -1 2978 -0.0029067993</internalNodes><leafValues>-0.2963272 0.028936692</leafValues></_>
<_><internalNodes>0 -1 2979 0.0005722046</internalNodes><leafValues>-0.0871342 0.11386636</leafValues></_>
<_><internalNodes>0 -1 2980 0.006340027</internalNodes><leafValues>0.02599382 -0.30776426</leafValues></_>
<_><internalNodes>0 -1 2981 -0.0024032593</internalNodes><leafValues>0.08168712 -0.10719387</leafValues></_>
<_><internalNodes>0 -1 2982 -0.0038223267</internalNodes><leafValues>0.12095912 -0.06354072</leafValues></_>
<_><internalNodes>0 -1 2983 0.0045547485</internalNodes><leafValues>0.020591088 -0.48697317</leafValues></_>
<_><internalNodes>0 -1 2984 0.00075531006</internalNodes><leafValues>-0.109890856 0.08013648</leafValues></_>
<_><internalNodes>0 -1 2985 0.0045547485</internalNodes><leafValues>0.019425912 -0.4465485</leafValues></_>
<_><internalNodes>0 -1 2986 0.036140442</internalNodes><leafValues>0.010010452 -0.7389048</leafValues></_>
<_><internalNodes>0 -1 2987 0.004234314</internalNodes><leafValues>0.022285676 -0.3484224</leafValues></_>
<_><internalNodes>0 -1 2988 0.009819031</internalNodes><leafValues>0.03135515 -0.28293326</leafValues></_>
<_><internalNodes>0 -1 2989 -0.0057907104</internalNodes><leafValues>0.072546 -0.11924434</leafValues></_>
<_><internalNodes>0 -1 2990 0.0008010864</internalNodes><leafValues>-0.04714239 0.20152946</leafValues></_>
<_><internalNodes>0 -1 2991 -0.002861023</internalNodes><leafValues>0.22781295 -0.050406694</leafValues></_>
<_><internalNodes>0 -1 2992 0.015449524</internalNodes><leafValues>0.02094739 -0.4329862</leafValues></_>
<_><internalNodes>0 -1 2993 -0.013252258</internalNodes><leafValues>0.14100909 -0.07705592</leafValues></_>
<_><internalNodes>0 -1 2994 0.0008468628</internalNodes><leafValues>-0.1385396 0.081273764</leafValues></_>
<_><internalNodes>0 -1 2995 -0.0034103394</internalNodes><leafValues>-0.3003043 0.030734478</leafValues></_>
<_><internalNodes>0 -1 2996 0.06493378</internalNodes><leafValues>0.02644082 -0.29527384</leafValues></_>
<_><internalNodes>0 -1 2997 -0.07134247</internalNodes><leafValues>-0.5370508 0.016921984</leafValues></_>
<_><internalNodes>0 -1 2998 0.04914093</internalNodes><leafValues>0.042924907 -0.20568226</leafValues></_>
<_><internalNodes>0 -1 2999 0.011604309</internalNodes><leafValues>0.031636722 -0.29968092</leafValues></_>
<_><internalNodes>0 -1 3000 -0.012702942</internalNodes><leafValues>-0.6352695 0.010953231</leafValues></_>
<_><internalNodes>0 -1 3001 0.0009841919</internalNodes><leafValues>-0.10699357 0.09475103</leafValues></_>
<_><internalNodes>0 -1 3002 0.030143738</internalNodes><leafValues>0.042624477 -0.1852779</leafValues></_>
<_><internalNodes>0 -1 3003 -0.009407043</internalNodes><leafValues>0.21790008 -0.038212832</leafValues></_>
<_><internalNodes>0 -1 3004 -0.0030441284</internalNodes><leafValues>-0.4844741 0.015352854</leafValues></_>
<_><internalNodes>0 -1 3005 -0.003868103</internalNodes><leafValues>-0.27181953 0.024937022</leafValues></_>
<_><internalNodes>0 -1 3006 -0.018379211</internalNodes><leafValues>0.25994256 -0.038010836</leafValues></_>
<_><internalNodes>0 -1 3007 -0.00016021729</internalNodes><leafValues>0.09008206 -0.09746274</leafValues></_>
<_><internalNodes>0 -1 3008 0.003868103</internalNodes><leafValues>0.01836138 -0.40732932</leafValues></_>
<_><internalNodes>0 -1 3009 0.002128601</internalNodes><leafValues>-0.0723332 0.09968608</leafValues></_>
<_><internalNodes>0 -1 3010 -0.0023117065</internalNodes><leafValues>-0.20559068 0.04367551</leafValues></_>
<_><internalNodes>0 -1 3011 0.012748718</internalNodes><leafValues>-0.061264705 0.12392934</leafValues></_>
<_><internalNodes>0 -1 3012 -0.014625549</internalNodes><leafValues>0.26335448 -0.02702869</leafValues></_>
<_><internalNodes>0 -1 3013 0.019432068</internalNodes><leafValues>-0.017019145 0.38649523</leafValues></_>
<_><internalNodes>0 -1 3014 -0.0018539429</internalNodes><leafValues>0.20084503 -0.037035245</leafValues></_>
<_><internalNodes>0 -1 3015 -0.006706238</internalNodes><leafValues>-0.4625553 0.019894212</leafValues></_>
<_><internalNodes>0 -1 3016 0.0010299683</internalNodes><leafValues>-0.07463733 0.11791115</leafValues></_>
<_><internalNodes>0 -1 3017 0.016181946</internalNodes><leafValues>-0.019894665 0.3316405</leafValues></_>
<_><internalNodes>0 -1 3018 0.0065689087</internalNodes><leafValues>0.021159455 -0.39340797</leafValues></_>
<_><internalNodes>0 -1 3019 -0.0062026978</internalNodes><leafValues>-0.3214186 0.02115503</leafValues></_>
<_><internalNodes>0 -1 3020 -0.028862</internalNodes><leafValues>0.26315328 -0.017571231</leafValues></_>
<_><internalNodes>0 -1 3021 0.0011672974</internalNodes><leafValues>0.042664673 -0.19144943</leafValues></_>
<_><internalNodes>0 -1 3022 -0.0057907104</internalNodes><leafValues>-0.24546415 0.029575497</leafValues></_>
<_><internalNodes>0 -1 3023 -0.0035934448</internalNodes><leafValues>0.077832 -0.08350052</leafValues></_>
<_><internalNodes>0 -1 3024 0.005104065</internalNodes><leafValues>0.03518464 -0.21625878</leafValues></_>
<_><internalNodes>0 -1 3025 0.010276794</internalNodes><leafValues>-0.02461012 0.24529703</leafValues></_>
<_><internalNodes>0 -1 3026 0.009544373</internalNodes><leafValues>0.025383882 -0.30326018</leafValues></_>
<_><internalNodes>0 -1 3027 -0.0022659302</internalNodes><leafValues>0.20744525 -0.027416404</leafValues></_>
<_><internalNodes>0 -1 3028 0.0026779175</internalNodes><leafValues>0.02832465 -0.24842696</leafValues></_>
<_><internalNodes>0 -1 3029 0.0008010864</internalNodes><leafValues>-0.06832865 0.097099476</leafValues></_>
<_><internalNodes>0 -1 3030 0.0035934448</internalNodes><leafValues>0.031369608 -0.19708453</leafValues></_>
<_><internalNodes>0 -1 3031 -0.0025405884</internalNodes><leafValues>0.19088924 -0.034903795</leafValues></_>
<_><internalNodes>0 -1 3032 0.010002136</internalNodes><leafValues>0.019328747 -0.3483915</leafValues></_>
<_><internalNodes>0 -1 3033 0.010414124</internalNodes><leafValues>0.015592455 -0.3913888</leafValues></_>
<_><internalNodes>0 -1 3034 -0.008308411</internalNodes><leafValues>0.5502902 -0.015949072</leafValues></_>
<_><internalNodes>0 -1 3035 -0.062461853</internalNodes><leafValues>-0.3764913 0.018817676</leafValues></_>
<_><internalNodes>0 -1 3036 -0.0031356812</internalNodes><leafValues>0.11831034 -0.05296486</leafValues></_>
<_><internalNodes>0 -1 3037 -0.0031356812</internalNodes><leafValues>0.15164408 -0.05128214</leafValues></_>
<_><internalNodes>0 -1 3038 -0.045204163</internalNodes><leafValues>0.21928851 -0.038950298</leafValues></_>
<_><internalNodes>0 -1 3039 0.0073928833</internalNodes><leafValues>0.034184877 -0.20856288</leafValues></_>
<_><internalNodes>0 -1 3040 0.026527405</internalNodes><leafValues>-0.029301425 0.21593429</leafValues></_>
<_><internalNodes>0 -1 3041 -0.052619934</internalNodes><leafValues>-0.38692236 0.017926907</leafValues></_>
<_><internalNodes>0 -1 3042 0.0013046265</internalNodes><leafValues>-0.05034832 0.18968073</leafValues></_>
<_><internalNodes>0 -1 3043 0.0026779175</internalNodes><leafValues>0.04062561 -0.21238843</leafValues></_>
<_><internalNodes>0 -1 3044 0.0054244995</internalNodes><leafValues>0.038731486 -0.17733695</leafValues></_>
<_><internalNodes>0 -1 3045 0.0075302124</internalNodes><leafValues>0.013514189 -0.5201087</leafValues></_>
<_><internalNodes>0 -1 3046 -0.0041885376</internalNodes><leafValues>0.20565274 -0.03891186</leafValues></_>
<_><internalNodes>0 -1 3047 0.0017166138</internalNodes><leafValues>0.04303943 -0.14949633</leafValues></_>
<_><internalNodes>0 -1 3048 0.0008010864</internalNodes><leafValues>-0.03285279 0.20283963</leafValues></_>
<_><internalNodes>0 -1 3049 -0.028907776</internalNodes><leafValues>-0.17923453 0.03241655</leafValues></_>
<_><internalNodes>0 -1 3050 -0.0034103394</internalNodes><leafValues>-0.2791239 0.026372787</leafValues></_>
<_><internalNodes>0 -1 3051 -0.002632141</internalNodes><leafValues>0.08621593 -0.088040814</leafValues></_>
<_><internalNodes>0 -1 3052 0.0006637573</internalNodes><leafValues>-0.031043932 0.19913556</leafValues></_>
<_><internalNodes>0 -1 3053 0.05518341</internalNodes><leafValues>-0.06485986 0.10794528</leafValues></_>
<_><internalNodes>0 -1 3054 -0.24410248</internalNodes><leafValues>0.3259149 -0.022001531</leafValues></_>
<_><internalNodes>0 -1 3055 0.108055115</internalNodes><leafValues>0.010920256 -0.7142496</leafValues></_>
<_><internalNodes>0 -1 3056 -0.02368927</internalNodes><leafValues>-0.30635166 0.024498418</leafValues></_>
<_><internalNodes>0 -1 3057 0.0005264282</internalNodes><leafValues>-0.10993488 0.06353621</leafValues></_>
<_><internalNodes>0 -1 3058 0.107185364</internalNodes><leafValues>0.017620856 -0.37977016</leafValues></_>
<_><internalNodes>0 -1 3059 0.011100769</internalNodes><leafValues>0.022003355 -0.38859248</leafValues></_>
<_><internalNodes>0 -1 3060 0.1301651</internalNodes><leafValues>0.0239163 -0.25390166</leafValues></_>
<_><internalNodes>0 -1 3061 0.017555237</internalNodes><leafValues>-0.029185517 0.27033567</leafValues></_>
<_><internalNodes>0 -1 3062 -0.005973816</internalNodes><leafValues>-0.27342469 0.028072795</leafValues></_>
<_><internalNodes>0 -1 3063 -0.02721405</internalNodes><leafValues>-0.40576446 0.013370894</leafValues></_>
<_><internalNodes>0 -1 3064 0.14009857</internalNodes><leafValues>0.007568189 -0.60427415</leafValues></_>
<_><internalNodes>0 -1 3065 0.014808655</internalNodes><leafValues>-0.07422723 0.091052234</leafValues></_>
<_><internalNodes>0 -1 3066 0.0013961792</internalNodes><leafValues>-0.08544811 0.11088269</leafValues></_>
<_><internalNodes>0 -1 3067 -0.002357483</internalNodes><leafValues>0.16895144 -0.048671965</leafValues></_>
<_><internalNodes>0 -1 3068 -0.016822815</internalNodes><leafValues>-0.32669 0.02200087</leafValues></_>
<_><internalNodes>0 -1 3069 0.124443054</internalNodes><leafValues>0.011553516 -0.61386615</leafValues></_>
<_><internalNodes>0 -1 3070 0.056877136</internalNodes><leafValues>0.017572396 -0.3737592</leafValues></_>
<_><internalNodes>0 -1 3071 0.0057907104</internalNodes><leafValues>0.010166337 -0.4870492</leafValues></_>
<_><internalNodes>0 -1 3072 0.0230484</internalNodes><leafValues>-0.035452414 0.19284497</leafValues></_>
<_><internalNodes>0 -1 3073 -0.0017166138</internalNodes><leafValues>0.11956649 -0.06604691</leafValues></_>
<_><internalNodes>0 -1 3074 0.027992249</internalNodes><leafValues>-0.034845002 0.30507654</leafValues></_>
<_><internalNodes>0 -1 3075 0.0807724</internalNodes><leafValues>0.007672857 -0.8724632</leafValues></_>
<_><internalNodes>0 -1 3076 0.013389587</internalNodes><leafValues>0.010025573 -0.47393715</leafValues></_>
<_><internalNodes>0 -1 3077 0.034217834</internalNodes><leafValues>0.033027146 -0.24805917</leafValues></_>
<_><internalNodes>0 -1 3078 -0.0056533813</internalNodes><leafValues>-0.1759002 0.038300708</leafValues></_>
<_><internalNodes>0 -1 3079 -0.0074386597</internalNodes><leafValues>-0.70539105 0.009176267</leafValues></_>
<_><internalNodes>0 -1 3080 -0.00061798096</internalNodes><leafValues>-0.17010248 0.041375753</leafValues></_>
<_><internalNodes>0 -1 3081 -0.0027236938</internalNodes><leafValues>0.09144994 -0.08199753</leafValues></_>
<_><internalNodes>0 -1 3082 0.004096985</internalNodes><leafValues>-0.044105485 0.18193923</leafValues></_>
<_><internalNodes>0 -1 3083 -0.0067977905</internalNodes><leafValues>-0.4884347 0.013837324</leafValues></_>
<_><internalNodes>0 -1 3084 0.07811737</internalNodes><leafValues>0.015434276 -0.41394487</leafValues></_>
<_><internalNodes>0 -1 3085 0.009223938</internalNodes><leafValues>-0.058270153 0.1078979</leafValues></_>
<_><internalNodes>0 -1 3086 -0.0976181</internalNodes><leafValues>-0.56403 0.013492827</leafValues></_>
<_><internalNodes>0 -1 3087 -0.007713318</internalNodes><leafValues>0.06833915 -0.11299985</leafValues></_>
<_><internalNodes>0 -1 3088 -0.05820465</internalNodes><leafValues>-0.46266285 0.012978088</leafValues></_>
<_><internalNodes>0 -1 3089 -0.002128601</internalNodes><leafValues>-0.2163398 0.029919567</leafValues></_>
<_><internalNodes>0 -1 3090 0.004600525</internalNodes><leafValues>0.06532089 -0.08513715</leafValues></_>
<_><internalNodes>0 -1 3091 -0.0019454956</internalNodes><leafValues>0.08109168 -0.096357</leafValues></_>
<_><internalNodes>0 -1 3092 -0.046211243</internalNodes><leafValues>0.19443038 -0.04334381</leafValues></_>
<_><internalNodes>0 -1 3093 -0.012016296</internalNodes><leafValues>0.2125258 -0.044001702</leafValues></_>
<_><internalNodes>0 -1 3094 0.03403473</internalNodes><leafValues>-0.030137982 0.2204403</leafValues></_>
<_><internalNodes>0 -1 3095 0.010368347</internalNodes><leafValues>-0.035260998 0.22536036</leafValues></_>
<_><internalNodes>0 -1 3096 -0.0031356812</internalNodes><leafValues>-0.23690782 0.027911063</leafValues></_>
<_><internalNodes>0 -1 3097 -0.0041885376</internalNodes><leafValues>0.15341881 -0.043893415</leafValues></_>
<_><internalNodes>0 -1 3098 0.016365051</internalNodes><leafValues>0.035702053 -0.25009865</leafValues></_>
<_><internalNodes>0 -1 3099 -0.00034332275</internalNodes><leafValues>0.09888155 -0.085045844</leafValues></_>
<_><internalNodes>0 -1 3100 0.0055618286</internalNodes><leafValues>0.013173664 -0.48812982</leafValues></_>
<_><internalNodes>0 -1 3101 0.004463196</internalNodes><leafValues>0.027187511 -0.22969134</leafValues></_>
<_><internalNodes>0 -1 3102 -0.0030899048</internalNodes><leafValues>-0.2346517 0.027718324</leafValues></_>
<_><internalNodes>0 -1 3103 0.005332947</internalNodes><leafValues>-0.04402984 0.11724081</leafValues></_>
<_><internalNodes>0 -1 3104 -0.010139465</internalNodes><leafValues>0.1463005 -0.057256233</leafValues></_>
<_><internalNodes>0 -1 3105 0.006111145</internalNodes><leafValues>-0.07213554 0.10343186</leafValues></_>
<_><internalNodes>0 -1 3106 -0.03993988</internalNodes><leafValues>0.20813194 -0.038789824</leafValues></_>
<_><internalNodes>0 -1 3107 0.0023117065</internalNodes><leafValues>0.027348738 -0.22902438</leafValues></_>
<_><internalNodes>0 -1 3108 0.006111145</internalNodes><leafValues>-0.051342078 0.15237518</leafValues></_>
<_><internalNodes>0 -1 3109 0.007484436</internalNodes><leafValues>0.018607697 -0.42618972</leafValues></_>
<_><internalNodes>0 -1 3110 -0.0033187866</internalNodes><leafValues>-0.23404716 0.021766452</leafValues></_>
<_><internalNodes>0 -1 3111 -0.014762878</internalNodes><leafValues>0.23029429 -0.034963746</leafValues></_>
<_><internalNodes>0 -1 3112 -0.02066803</internalNodes><leafValues>0.21336505 -0.04036541</leafValues></_>
<_><internalNodes>0 -1 3113 -0.05582428</internalNodes><leafValues>-0.24715403 0.031819485</leafValues></_>
<_><internalNodes>0 -1 3114 -0.026893616</internalNodes><leafValues>0.39624065 -0.019991761</leafValues></_>
<_><internalNodes>0 -1 3115 0.0066604614</internalNodes><leafValues>-0.12187381 0.059846483</leafValues></_>
<_><internalNodes>0 -1 3116 -0.012748718</internalNodes><leafValues>-0.20098281 0.036528878</leafValues></_>
<_><internalNodes>0 -1 3117 0.0013504028</internalNodes><leafValues>-0.056181394 0.11250267</leafValues></_>
<_><internalNodes>0 -1 3118 -0.0371933</internalNodes><leafValues>0.1631485 -0.055775914</leafValues></_>
<_><internalNodes>0 -1 3119 0.0027236938</internalNodes><leafValues>0.033464994 -0.1871326</leafValues></_>
<_><internalNodes>0 -1 3120 0.019111633</internalNodes><leafValues>0.023492357 -0.23213907</leafValues></_>
<_><internalNodes>0 -1 3121 0.005378723</internalNodes><leafValues>-0.039148424 0.17561404</leafValues></_>
<_><internalNodes>0 -1 3122 -0.0050582886</internalNodes><leafValues>-0.24641144 0.03089699</leafValues></_>
<_><internalNodes>0 -1 3123 -0.0005264282</internalNodes><leafValues>0.18708386 -0.03812183</leafValues></_>
<_><internalNodes>0 -1 3124 -0.25737762</internalNodes><leafValues>0.52820504 -0.01259588</leafValues></_>
<_><internalNodes>0 -1 3125 -0.025245667</internalNodes><leafValues>0.5755505 -0.012499975</leafValues></_>
<_><internalNodes>0 -1 3126 -0.0014419556</internalNodes><leafValues>0.19427943 -0.044386424</leafValues></_>
<_><internalNodes>0 -1 3127 -0.0075302124</internalNodes><leafValues>-0.31235895 0.022759523</leafValues></_>
<_><internalNodes>0 -1 3128 0.003501892</internalNodes><leafValues>-0.22950451 0.027095715</leafValues></_>
<_><internalNodes>0 -1 3129 -0.011054993</internalNodes><leafValues>-0.12640089 0.049326055</leafValues></_>
<_><internalNodes>0 -1 3130 0.0025405884</internalNodes><leafValues>0.02368357 -0.2354325</leafValues></_>
<_><internalNodes>0 -1 3131 0.004600525</internalNodes><leafValues>-0.014427923 0.3685562</leafValues></_>
<_><internalNodes>0 -1 3132 0.0019454956</internalNodes><leafValues>-0.095382065 0.07424117</leafValues></_>
<_><internalNodes>0 -1 3133 0.0029067993</internalNodes><leafValues>0.043346673 -0.10944876</leafValues></_>
<_><internalNodes>0 -1 3134 -0.013664246</internalNodes><leafValues>-0.26192546 0.026812075</leafValues></_>
<_><internalNodes>0 -1 3135 0.0007095337</internalNodes><leafValues>-0.0913717 0.106916465</leafValues></_>
<_><internalNodes>0 -1 3136 -0.041175842</internalNodes><leafValues>0.38780743 -0.017393582</leafValues></_>
<_><internalNodes>0 -1 3137 0.012702942</internalNodes><leafValues>0.04733872 -0.13660727</leafValues></_>
<_><internalNodes>0 -1 3138 -0.011054993</internalNodes><leafValues>0.21249662 -0.02767198</leafValues></_>
<_><internalNodes>0 -1 3139 0.0030899048</internalNodes><leafValues>0.023897832 -0.29347384</leafValues></_>
<_><internalNodes>0 -1 3140 -0.006248474</internalNodes><leafValues>0.111419275 -0.059881777</leafValues></_>
<_><internalNodes>0 -1 3141 0.0005722046</internalNodes><leafValues>0.054590013 -0.11119992</leafValues></_>
<_><internalNodes>0 -1 3142 -0.005607605</internalNodes><leafValues>-0.48566958 0.012278515</leafValues></_>
<_><internalNodes>0 -1 3143 0.08507538</internalNodes><leafValues>0.035526667 -0.17876172</leafValues></_>
<_><internalNodes>0 -1 3144 -0.00048065186</internalNodes><leafValues>0.1640382 -0.03955519</leafValues></_>
<_><internalNodes>0 -1 3145 -0.004508972</internalNodes><leafValues>-0.38312796 0.015794436</leafValues></_>
<_><internalNodes>0 -1 3146 -0.0009384155</internalNodes><leafValues>0.06804054 -0.082885355</leafValues></_>
<_><internalNodes>0 -1 3147 0.00034332275</internalNodes><leafValues>-0.042670906 0.1267349</leafValues></_>
<_><internalNodes>0 -1 3148 -0.0035934448</internalNodes><leafValues>-0.41276953 0.019049598</leafValues></_>
<_><internalNodes>0 -1 3149 0.008583069</internalNodes><leafValues>-0.022243239 0.2651652</leafValues></_>
<_><internalNodes>0 -1 3150 0.003227234</internalNodes><leafValues>0.016698023 -0.3180001</leafValues></_>
<_><internalNodes>0 -1 3151 0.0040512085</internalNodes><leafValues>0.015848093 -0.4321284</leafValues></_>
<_><internalNodes>0 -1 3152 -0.0013046265</internalNodes><leafValues>0.10693515 -0.057128243</leafValues></_>
<_><internalNodes>0 -1 3153 0.0039138794</internalNodes><leafValues>-0.0645766 0.10405101</leafValues></_>
<_><internalNodes>0 -1 3154 0.06575775</internalNodes><leafValues>0.010326757 -0.6633424</leafValues></_>
<_><internalNodes>0 -1 3155 0.012245178</internalNodes><leafValues>-0.034556042 0.16646275</leafValues></_>
<_><internalNodes>0 -1 3156 -0.0033187866</internalNodes><leafValues>-0.31721446 0.027686607</leafValues></_>
<_><internalNodes>0 -1 3157 0.0031356812</internalNodes><leafValues>-0.034859277 0.24555713</leafValues></_>
<_><internalNodes>0 -1 3158 0.3054428</internalNodes><leafValues>-0.015884556 0.3494982</leafValues></_>
<_><internalNodes>0 -1 3159 0.0042800903</internalNodes><leafValues>-0.04921607 0.15488802</leafValues></_>
<_><internalNodes>0 -1 3160 -0.10814667</internalNodes><leafValues>0.48555428 -0.012591036</leafValues></_>
<_><internalNodes>0 -1 3161 0.017097473</internalNodes><leafValues>0.011520227 -0.5567414</leafValues></_>
<_><internalNodes>0 -1 3162 -0.0041885376</internalNodes><leafValues>-0.46486908 0.018342504</leafValues></_>
<_><internalNodes>0 -1 3163 0.0018997192</internalNodes><leafValues>-0.046182517 0.13242422</leafValues></_>
<_><internalNodes>0 -1 3164 -0.02254486</internalNodes><leafValues>0.5690958 -0.010843365</leafValues></_>
<_><internalNodes>0 -1 3165 0.10233307</internalNodes><leafValues>0.013888703 -0.56836087</leafValues></_>
<_><internalNodes>0 -1 3166 0.015449524</internalNodes><leafValues>-0.096031375 0.059634198</leafValues></_>
<_><internalNodes>0 -1 3167 -0.0038223267</internalNodes><leafValues>-0.2634687 0.022537757</leafValues></_>
<_><internalNodes>0 -1 3168 -0.021125793</internalNodes><leafValues>0.19425446 -0.028111119</leafValues></_>
<_><internalNodes>0 -1 3169 0.169487</internalNodes><leafValues>0.013535111 -0.5601735</leafValues></_>
<_><internalNodes>0 -1 3170 -0.019065857</internalNodes><leafValues>-0.33552918 0.014263163</leafValues></_>
<_><internalNodes>0 -1 3171 0.0008010864</internalNodes><leafValues>-0.06660336 0.09139465</leafValues></_>
<_><internalNodes>0 -1 3172 0.0002975464</internalNodes><leafValues>-0.05398171 0.13435893</leafValues></_>
<_><internalNodes>0 -1 3173 0.00048065186</internalNodes><leafValues>-0.05456786 0.09136414</leafValues></_>
<_><internalNodes>0 -1 3174 0.015037537</internalNodes><leafValues>-0.04453335 0.15142068</leafValues></_>
<_><internalNodes>0 -1 3175 -0.023277283</internalNodes><leafValues>0.15473413 -0.04481298</leafValues></_>
<_><internalNodes>0 -1 3176 -0.005241394</internalNodes><leafValues>-0.1967194 0.034772262</leafValues></_>
<_><internalNodes>0 -1 3177 -0.06424713</internalNodes><leafValues>-0.28626376 0.024702908</leafValues></_>
<_><internalNodes>0 -1 3178 0.0051956177</internalNodes><leafValues>0.0109870685 -0.45465028</leafValues></_>
<_><internalNodes>0 -1 3179 -0.0022659302</internalNodes><leafValues>0.07787631 -0.089152746</leafValues></_>
<_><internalNodes>0 -1 3180 0.0039138794</internalNodes><leafValues>0.02941649 -0.20901206</leafValues></_>
<_><internalNodes>0 -1 3181 0.0022201538</internalNodes><leafValues>-0.04110286 0.22943752</leafValues></_>
<_><internalNodes>0 -1 3182 0.0007095337</internalNodes><leafValues>-0.07965225 0.061402455</leafValues></_>
<_><internalNodes>0 -1 3183 -0.0032730103</internalNodes><leafValues>-0.17397209 0.033108555</leafValues></_>
<_><internalNodes>0 -1 3184 0.0040512085</internalNodes><leafValues>0.016935784 -0.3572295</leafValues></_>
<_><internalNodes>0 -1 3185 0.0026779175</internalNodes><leafValues>0.02624047 -0.21730515</leafValues></_>
<_><internalNodes>0 -1 3186 0.013618469</internalNodes><leafValues>0.014220353 -0.49514228</leafValues></_>
<_><internalNodes>0 -1 3187 0.0047836304</internalNodes><leafValues>0.036388747 -0.16411889</leafValues></_>
<_><internalNodes>0 -1 3188 -0.0008468628</internalNodes><leafValues>0.11940223 -0.055276014</leafValues></_>
<_><internalNodes>0 -1 3189 -0.014167786</internalNodes><leafValues>0.28775713 -0.027291643</leafValues></_>
<_><internalNodes>0 -1 3190 0.04209137</internalNodes><leafValues>0.011253431 -0.50592685</leafValues></_>
<_><internalNodes>0 -1 3191 0.0002975464</internalNodes><leafValues>-0.050692547 0.16226512</leafValues></_>
<_><internalNodes>0 -1 3192 -0.042915344</internalNodes><leafValues>0.2815881 -0.021292966</leafValues></_>
<_><internalNodes>0 -1 3193 0.039711</internalNodes><leafValues>0.021501241 -0.3629526</leafValues></_>
<_><internalNodes>0 -1 3194 -0.0031356812</internalNodes><leafValues>0.07809319 -0.091205925</leafValues></_>
<_><internalNodes>0 -1 3195 0.002998352</internalNodes><leafValues>-0.061681785 0.10456871</leafValues></_>
<_><internalNodes>0 -1 3196 -0.004600525</internalNodes><leafValues>-0.20027845 0.02979068</leafValues></_>
<_><internalNodes>0 -1 3197 -0.004600525</internalNodes><leafValues>-0.2513181 0.021067956</leafValues></_>
<_><internalNodes>0 -1 3198 0.00038909912</internalNodes><leafValues>0.06483449 -0.14286996</leafValues></_>
<_><internalNodes>0 -1 3199 0.047813416</internalNodes><leafValues>-0.01511496 0.48025873</leafValues></_>
<_><internalNodes>0 -1 3200 0.00075531006</internalNodes><leafValues>-0.03205815 0.14404789</leafValues></_>
<_><internalNodes>0 -1 3201 -0.010276794</internalNodes><leafValues>0.41711086 -0.011959286</leafValues></_>
<_><internalNodes>0 -1 3202 0.0059280396</internalNodes><leafValues>0.016729146 -0.3972577</leafValues></_>
<_><internalNodes>0 -1 3203 -0.0044174194</internalNodes><leafValues>-0.4278647 0.015128452</leafValues></_>
<_><internalNodes>0 -1 3204 -0.00048065186</internalNodes><leafValues>0.17031358 -0.038607053</leafValues></_>
<_><internalNodes>0 -1 3205 -0.0010757446</internalNodes><leafValues>-0.21344236 0.032281533</leafValues></_>
<_><internalNodes>0 -1 3206 0.07646942</internalNodes><leafValues>-0.024418904 0.25510234</leafValues></_>
<_><internalNodes>0 -1 3207 0.0012130737</internalNodes><leafValues>-0.038260397 0.14538315</leafValues></_>
<_><internalNodes>0 -1 3208 0.0047836304</internalNodes><leafValues>0.01770664 -0.33362874</leafValues></_>
<_><internalNodes>0 -1 3209 -0.010597229</internalNodes><leafValues>0.10987465 -0.07077188</leafValues></_>
<_><internalNodes>0 -1 3210 -0.0026779175</internalNodes><leafValues>-0.20650665 0.02881458</leafValues></_>
<_><internalNodes>0 -1 3211 -0.058799744</internalNodes><leafValues>-0.67148304 0.008184354</leafValues></_>
<_><internalNodes>0 -1 3212 0.24474335</internalNodes><leafValues>0.01913007 -0.2843944</leafValues></_>
<_><internalNodes>0 -1 3213 0.026298523</internalNodes><leafValues>-0.062147312 0.10482252</leafValues></_>
<_><internalNodes>0 -1 3214 0.0013046265</internalNodes><leafValues>-0.045640163 0.13074452</leafValues></_>
<_><internalNodes>0 -1 3215 -0.008308411</internalNodes><leafValues>-0.13485146 0.052041445</leafValues></_>
<_><internalNodes>0 -1 3216 0.00089263916</internalNodes><leafValues>-0.0352228 0.20327596</leafValues></_>
<_><internalNodes>0 -1 3217 0.09601593</internalNodes><leafValues>-0.018649096 0.3593446</leafValues></_>
<_><internalNodes>0 -1 3218 0.0018081665</internalNodes><leafValues>0.035618532 -0.15920345</leafValues></_>
<_><internalNodes>0 -1 3219 -0.014625549</internalNodes><leafValues>0.13059162 -0.03914279</leafValues></_>
<_><internalNodes>0 -1 3220 -0.06832123</internalNodes><leafValues>-0.5333624 0.008765145</leafValues></_>
<_><internalNodes>0 -1 3221 0.0005722046</internalNodes><leafValues>-0.0766777 0.101609774</leafValues></_>
<_><internalNodes>0 -1 3222 -0.029090881</internalNodes><leafValues>0.1794339 -0.0432849</leafValues></_>
<_><internalNodes>0 -1 3223 -0.015312195</internalNodes><leafValues>-0.39374116 0.014619503</leafValues></_>
<_><internalNodes>0 -1 3224 0.0009841919</internalNodes><leafValues>-0.12365491 0.065332256</leafValues></_>
<_><internalNodes>0 -1 3225 0.0007095337</internalNodes><leafValues>-0.025132753 0.18333307</leafValues></_>
<_><internalNodes>0 -1 3226 -0.016914368</internalNodes><leafValues>-0.18912892 0.03029082</leafValues></_>
<_><internalNodes>0 -1 3227 0.0038223267</internalNodes><leafValues>0.022075977 -0.21218057</leafValues></_>
<_><internalNodes>0 -1 3228 -0.0005264282</internalNodes><leafValues>0.17225078 -0.038215294</leafValues></_>
<_><internalNodes>0 -1 3229 0.004508972</internalNodes><leafValues>-0.07086336 0.07171247</leafValues></_>
<_><internalNodes>0 -1 3230 -0.0002975464</internalNodes><leafValues>0.10577081 -0.042752437</leafValues></_>
<_><internalNodes>0 -1 3231 0.022270203</internalNodes><leafValues>0.051189005 -0.124526255</leafValues></_>
<_><internalNodes>0 -1 3232 0.019615173</internalNodes><leafValues>-0.01883163 0.34768888</leafValues></_>
<_><internalNodes>0 -1 3233 0.059165955</internalNodes><leafValues>0.02538155 -0.25388882</leafValues></_>
<_><internalNodes>0 -1 3234 0.012382507</internalNodes><leafValues>0.018709442 -0.34559578</leafValues></_>
<_><internalNodes>0 -1 3235 0.030097961</internalNodes><leafValues>-0.05591694 0.11731417</leafValues></_>
<_><internalNodes>0 -1 3236 -0.003501892</internalNodes><leafValues>-0.3579473 0.024589008</leafValues></_>
<_><internalNodes>0 -1 3237 -0.0008010864</internalNodes><leafValues>0.22869153 -0.017056653</leafValues></_>
<_><internalNodes>0 -1 3238 0.0002975464</internalNodes><leafValues>-0.052797806 0.13225053</leafValues></_>
<_><internalNodes>0 -1 3239 0.0034103394</internalNodes><leafValues>0.024140831 -0.2386515</leafValues></_>
<_><internalNodes>0 -1 3240 -0.051887512</internalNodes><leafValues>0.27336353 -0.023499027</leafValues></_>
<_><internalNodes>0 -1 3241 -0.024971008</internalNodes><leafValues>0.7147241 -0.009169562</leafValues></_>
<_><internalNodes>0 -1 3242 0.0046463013</internalNodes><leafValues>-0.08468791 0.07739277</leafValues></_>
<_><internalNodes>0 -1 3243 0.0046463013</internalNodes><leafValues>-0.11497306 0.052886285</leafValues></_>
<_><internalNodes>0 -1 3244 0.00075531006</internalNodes><leafValues>-0.030038644 0.22498699</leafValues></_>
<_><internalNodes>0 -1 3245 0.026664734</internalNodes><leafValues>-0.025555717 0.2884372</leafValues></_>
<_><internalNodes>0 -1 3246 0.009086609</internalNodes><leafValues>-0.038803045 0.16084908</leafValues></_>
<_><internalNodes>0 -1 3247 -0.0024490356</internalNodes><leafValues>-0.17706415 0.03483216</leafValues></_>
<_><internalNodes>0 -1 3248 -0.003364563</internalNodes><leafValues>-0.2087298 0.030428244</leafValues></_>
<_><internalNodes>0 -1 3249 -0.0043258667</internalNodes><leafValues>-0.26037142 0.028668838</leafValues></_>
<_><internalNodes>0 -1 3250 0.05596161</internalNodes><leafValues>-0.03690709 0.2079841</leafValues></_>
<_><internalNodes>0 -1 3251 0.0038223267</internalNodes><leafValues>0.021226255 -0.29068947</leafValues></_>
<_><internalNodes>0 -1 3252 0.005882263</internalNodes><leafValues>0.028400768 -0.23806034</leafValues></_>
<_><internalNodes>0 -1 3253 -0.0021743774</internalNodes><leafValues>0.26694047 -0.02974668</leafValues></_>
<_><internalNodes>0 -1 3254 0.3658676</internalNodes><leafValues>0.009659282 -0.64261055</leafValues></_>
<_><internalNodes>0 -1 3255 -0.00011444092</internalNodes><leafValues>-0.18335529 0.040085755</leafValues></_>
<_><internalNodes>0 -1 3256 0.024787903</internalNodes><leafValues>0.011135892 -0.46653238</leafValues></_>
<_><internalNodes>0 -1 3257 0.025566101</internalNodes><leafValues>-0.07223317 0.07912416</leafValues></_>
<_><internalNodes>0 -1 3258 -0.1483841</internalNodes><leafValues>-0.48949957 0.011829283</leafValues></_>
<_><internalNodes>0 -1 3259 -0.020576477</internalNodes><leafValues>0.7304701 -0.009484697</leafValues></_>
<_><internalNodes>0 -1 3260 -0.003227234</internalNodes><leafValues>-0.31927222 0.024186699</leafValues></_>
<_><internalNodes>0 -1 3261 0.00038909912</internalNodes><leafValues>0.040016077 -0.16358167</leafValues></_>
<_><internalNodes>0 -1 3262 -0.007255554</internalNodes><leafValues>-0.22995283 0.019629808</leafValues></_>
<_><internalNodes>0 -1 3263 0.016090393</internalNodes><leafValues>-0.008888236 0.71550393</leafValues></_>
<_><internalNodes>0 -1 3264 -0.015953064</internalNodes><leafValues>0.17332412 -0.031802505</leafValues></_>
<_><internalNodes>0 -1 3265 -0.001121521</internalNodes><leafValues>0.100646205 -0.058128424</leafValues></_>
<_><internalNodes>0 -1 3266 -0.008171082</internalNodes><leafValues>0.19376618 -0.02542647</leafValues></_>
<_><internalNodes>0 -1 3267 -0.008308411</internalNodes><leafValues>-0.11909117 0.058262132</leafValues></_>
<_><internalNodes>0 -1 3268 0.0052871704</internalNodes><leafValues>0.027863353 -0.23098011</leafValues></_>
<_><internalNodes>0 -1 3269 -0.02153778</internalNodes><leafValues>0.30960503 -0.020383831</leafValues></_>
<_><internalNodes>0 -1 3270 0.10178375</internalNodes><leafValues>0.010581932 -0.5499985</leafValues></_>
<_><internalNodes>0 -1 3271 -0.0007095337</internalNodes><leafValues>0.15381809 -0.025748093</leafValues></_>
<_><internalNodes>0 -1 3272 -0.0018997192</internalNodes><leafValues>-0.14380763 0.0390952</leafValues></_>
<_><internalNodes>0 -1 3273 0.0007095337</internalNodes><leafValues>0.04169278 -0.1549761</leafValues></_>
<_><internalNodes>0 -1 3274 0.027626038</internalNodes><leafValues>-0.021908216 0.27114204</leafValues></_>
<_><internalNodes>0 -1 3275 0.014213562</internalNodes><leafValues>-0.11199878 0.053469602</leafValues></_>
<_><internalNodes>0 -1 3276 -0.008811951</internalNodes><leafValues>-0.26601294 0.021532422</leafValues></_>
<_><internalNodes>0 -1 3277 0.010917664</internalNodes><leafValues>0.02050403 -0.28761345</leafValues></_>
<_><internalNodes>0 -1 3278 -0.017875671</internalNodes><leafValues>0.2582223 -0.03559653</leafValues></_>
<_><internalNodes>0 -1 3279 -0.008033752</internalNodes><leafValues>0.07577673 -0.08819338</leafValues></_>
<_><internalNodes>0 -1 3280 -0.010643005</internalNodes><leafValues>0.09481219 -0.0596293</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>400</maxWeakCount><stageThreshold>-2.752479</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 3281 -0.010231018</internalNodes><leafValues>0.22327201 -0.22574158</leafValues></_>
<_><internalNodes>0 -1 3282 0.016319275</internalNodes><leafValues>-0.30018598 0.159898</leafValues></_>
<_><internalNodes>0 -1 3283 0.14160919</internalNodes><leafValues>-0.186014 0.27280107</leafValues></_>
<_><internalNodes>0 -1 3284 0.00945282</internalNodes><leafValues>-0.17626959 0.16548556</leafValues></_>
<_><internalNodes>0 -1 3285 -0.007621765</internalNodes><leafValues>0.11783225 -0.24721894</leafValues></_>
<_><internalNodes>0 -1 3286 0.007575989</internalNodes><leafValues>-0.16798563 0.1592101</leafValues></_>
<_><internalNodes>0 -1 3287 0.0013504028</internalNodes><leafValues>-0.16214402 0.13235581</leafValues></_>
<_><internalNodes>0 -1 3288 0.018196106</internalNodes><leafValues>-0.15464735 0.14089867</leafValues></_>
<_><internalNodes>0 -1 3289 -0.03073883</internalNodes><leafValues>0.16783297 -0.11766114</leafValues></_>
<_><internalNodes>0 -1 3290 -0.0005264282</internalNodes><leafValues>0.078627 -0.22919588</leafValues></_>
<_><internalNodes>0 -1 3291 0.0022201538</internalNodes><leafValues>-0.23595068 0.08492689</leafValues></_>
<_><internalNodes>0 -1 3292 0.041038513</internalNodes><leafValues>0.038134344 -0.3495427</leafValues></_>
<_><internalNodes>0 -1 3293 -0.0065689087</internalNodes><leafValues>-0.30488732 0.0463491</leafValues></_>
<_><internalNodes>0 -1 3294 0.003364563</internalNodes><leafValues>-0.08949394 0.1854423</leafValues></_>
<_><internalNodes>0 -1 3295 0.0005264282</internalNodes><leafValues>-0.17370841 0.08339414</leafValues></_>
<_><internalNodes>0 -1 3296 -0.0085372925</internalNodes><leafValues>-0.28484792 0.041805007</leafValues></_>
<_><internalNodes>0 -1 3297 0.009773254</internalNodes><leafValues>0.063453786 -0.1967885</leafValues></_>
<_><internalNodes>0 -1 3298 -0.00025177002</internalNodes><leafValues>-0.14380427 0.0747076</leafValues></_>
<_><internalNodes>0 -1 3299 0.0057907104</internalNodes><leafValues>0.04345131 -0.28249273</leafValues></_>
<_><internalNodes>0 -1 3300 0.005378723</internalNodes><leafValues>-0.054223415 0.23953801</leafValues></_>
<_><internalNodes>0 -1 3301 -0.008766174</internalNodes><leafValues>0.24813494 -0.045923807</leafValues></_>
<_><internalNodes>0 -1 3302 -0.0013504028</internalNodes><leafValues>-0.3358126 0.038716458</leafValues></_>
<_><internalNodes>0 -1 3303 -0.0068893433</internalNodes><leafValues>0.09787268 -0.13268262</leafValues></_>
<_><internalNodes>0 -1 3304 -0.045433044</internalNodes><leafValues>0.31787148 -0.03897589</leafValues></_>
<_><internalNodes>0 -1 3305 0.55231476</internalNodes><leafValues>-0.029378122 0.4118927</leafValues></_>
<_><internalNodes>0 -1 3306 -0.0030441284</internalNodes><leafValues>-0.28715634 0.04244619</leafValues></_>
<_><internalNodes>0 -1 3307 0.0027236938</internalNodes><leafValues>-0.1161677 0.101304784</leafValues></_>
<_><internalNodes>0 -1 3308 0.00038909912</internalNodes><leafValues>0.050764125 -0.23291811</leafValues></_>
<_><internalNodes>0 -1 3309 0.01650238</internalNodes><leafValues>0.04842375 -0.21630327</leafValues></_>
<_><internalNodes>0 -1 3310 -0.00038909912</internalNodes><leafValues>0.12659164 -0.11338181</leafValues></_>
<_><internalNodes>0 -1 3311 0.002357483</internalNodes><leafValues>0.030603353 -0.38328728</leafValues></_>
<_><internalNodes>0 -1 3312 -0.05719757</internalNodes><leafValues>-0.22381437 0.058839805</leafValues></_>
<_><internalNodes>0 -1 3313 -0.00011444092</internalNodes><leafValues>-0.23842676 0.053325664</leafValues></_>
<_><internalNodes>0 -1 3314 0.0008468628</internalNodes><leafValues>-0.07257905 0.1447831</leafValues></_>
<_><internalNodes>0 -1 3315 -0.0016708374</internalNodes><leafValues>0.19166003 -0.049643006</leafValues></_>
<_><internalNodes>0 -1 3316 0.0031356812</internalNodes><leafValues>0.042760577 -0.23243096</leafValues></_>
<_><internalNodes>0 -1 3317 -0.0042800903</internalNodes><leafValues>-0.4046917 0.019360673</leafValues></_>
<_><internalNodes>0 -1 3318 0.006340027</internalNodes><leafValues>-0.09622366 0.08615896</leafValues></_>
<_><internalNodes>0 -1 3319 -0.008308411</internalNodes><leafValues>0.49338958 -0.023152957</leafValues></_>
<_><internalNodes>0 -1 3320 0.015907288</internalNodes><leafValues>0.024060816 -0.48379755</leafValues></_>
<_><internalNodes>0 -1 3321 0.008079529</internalNodes><leafValues>-0.15023579 0.06388996</leafValues></_>
<_><internalNodes>0 -1 3322 0.013572693</internalNodes><leafValues>0.04758127 -0.21335477</leafValues></_>
<_><internalNodes>0 -1 3323 0.0048294067</internalNodes><leafValues>0.01773338 -0.45283768</leafValues></_>
<_><internalNodes>0 -1 3324 -0.00075531006</internalNodes><leafValues>0.1421171 -0.060274497</leafValues></_>
<_><internalNodes>0 -1 3325 0.002998352</internalNodes><leafValues>0.0307638 -0.35080236</leafValues></_>
<_><internalNodes>0 -1 3326 0.0016708374</internalNodes><leafValues>-0.07011923 0.14625661</leafValues></_>
<_><internalNodes>0 -1 3327 0.01851654</internalNodes><leafValues>-0.06607511 0.15199558</leafValues></_>
<_><internalNodes>0 -1 3328 0.0030899048</internalNodes><leafValues>0.045787156 -0.21477701</leafValues></_>
<_><internalNodes>0 -1 3329 -0.0004348755</internalNodes><leafValues>0.07115253 -0.110576995</leafValues></_>
<_><internalNodes>0 -1 3330 -0.023506165</internalNodes><leafValues>0.1578507 -0.062410384</leafValues></_>
<_><internalNodes>0 -1 3331 0.0015335083</internalNodes><leafValues>-0.07794996 0.1491435</leafValues></_>
<_><internalNodes>0 -1 3332 0.0029067993</internalNodes><leafValues>-0.040690694 0.26891422</leafValues></_>
<_><internalNodes>0 -1 3333 -0.019752502</internalNodes><leafValues>-0.3745282 0.024324328</leafValues></_>
<_><internalNodes>0 -1 3334 0.0065231323</internalNodes><leafValues>0.02115875 -0.38195372</leafValues></_>
<_><internalNodes>0 -1 3335 -0.009544373</internalNodes><leafValues>-0.28345427 0.023217442</leafValues></_>
<_><internalNodes>0 -1 3336 0.09455109</internalNodes><leafValues>0.01812096 -0.39715782</leafValues></_>
<_><internalNodes>0 -1 3337 0.0046920776</internalNodes><leafValues>-0.13263282 0.05991693</leafValues></_>
<_><internalNodes>0 -1 3338 0.0051956177</internalNodes><leafValues>0.025976187 -0.2919233</leafValues></_>
<_><internalNodes>0 -1 3339 0.0020370483</internalNodes><leafValues>-0.08066673 0.12524398</leafValues></_>
<_><internalNodes>0 -1 3340 0.002632141</internalNodes><leafValues>0.025784735 -0.35151646</leafValues></_>
<_><internalNodes>0 -1 3341 0.0999527</internalNodes><leafValues>0.025363632 -0.2997361</leafValues></_>
<_><internalNodes>0 -1 3342 0.005104065</internalNodes><leafValues>0.015555353 -0.46320027</leafValues></_>
<_><internalNodes>0 -1 3343 -0.038108826</internalNodes><leafValues>0.3933919 -0.02573608</leafValues></_>
<_><internalNodes>0 -1 3344 0.047218323</internalNodes><leafValues>-0.13261175 0.069084726</leafValues></_>
<_><internalNodes>0 -1 3345 0.017784119</internalNodes><leafValues>-0.032236908 0.25088438</leafValues></_>
<_><internalNodes>0 -1 3346 -0.0015335083</internalNodes><leafValues>-0.270171 0.03831268</leafValues></_>
<_><internalNodes>0 -1 3347 0.065574646</internalNodes><leafValues>0.03179776 -0.24840772</leafValues></_>
<_><internalNodes>0 -1 3348 -0.019065857</internalNodes><leafValues>-0.25796875 0.03481187</leafValues></_>
<_><internalNodes>0 -1 3349 0.0005264282</internalNodes><leafValues>-0.09535329 0.09083342</leafValues></_>
<_><internalNodes>0 -1 3350 -0.00894928</internalNodes><leafValues>0.33964896 -0.03243738</leafValues></_>
<_><internalNodes>0 -1 3351 0.009315491</internalNodes><leafValues>-0.018077277 0.4561655</leafValues></_>
<_><internalNodes>0 -1 3352 0.14714813</internalNodes><leafValues>0.014868085 -0.5795044</leafValues></_>
<_><internalNodes>0 -1 3353 0.026161194</internalNodes><leafValues>-0.05512708 0.15894249</leafValues></_>
<_><internalNodes>0 -1 3354 -0.01613617</internalNodes><leafValues>-0.15397179 0.06011852</leafValues></_>
<_><internalNodes>0 -1 3355 0.04296112</internalNodes><leafValues>-0.02690945 0.25880438</leafValues></_>
<_><internalNodes>0 -1 3356 -0.042411804</internalNodes><leafValues>0.34693003 -0.02229692</leafValues></_>
<_><internalNodes>0 -1 3357 -0.0051498413</internalNodes><leafValues>-0.38355067 0.025132755</leafValues></_>
<_><internalNodes>0 -1 3358 -0.0008468628</internalNodes><leafValues>0.16070221 -0.05148587</leafValues></_>
<_><internalNodes>0 -1 3359 0.0064315796</internalNodes><leafValues>0.01684163 -0.49670625</leafValues></_>
<_><internalNodes>0 -1 3360 -0.004600525</internalNodes><leafValues>-0.31883028 0.019468376</leafValues></_>
<_><internalNodes>0 -1 3361 -0.0007095337</internalNodes><leafValues>0.063723385 -0.14007238</leafValues></_>
<_><internalNodes>0 -1 3362 -0.00038909912</internalNodes><leafValues>0.16644531 -0.055610906</leafValues></_>
<_><internalNodes>0 -1 3363 -0.038383484</internalNodes><leafValues>0.13619079 -0.06288989</leafValues></_>
<_><internalNodes>0 -1 3364 -0.0047836304</internalNodes><leafValues>-0.2345634 0.03336048</leafValues></_>
<_><internalNodes>0 -1 3365 -0.03202057</internalNodes><leafValues>0.35614994 -0.023807809</leafValues></_>
<_><internalNodes>0 -1 3366 0.00075531006</internalNodes><leafValues>-0.050249208 0.11754735</leafValues></_>
<_><internalNodes>0 -1 3367 -0.0031356812</internalNodes><leafValues>-0.38278866 0.022656411</leafValues></_>
<_><internalNodes>0 -1 3368 0.0056533813</internalNodes><leafValues>-0.044689577 0.19699071</leafValues></_>
<_><internalNodes>0 -1 3369 0.0015335083</internalNodes><leafValues>-0.079399176 0.09487384</leafValues></_>
<_><internalNodes>0 -1 3370 0.042137146</internalNodes><leafValues>-0.029881686 0.31615344</leafValues></_>
<_><internalNodes>0 -1 3371 0.001991272</internalNodes><leafValues>0.027436448 -0.29873168</leafValues></_>
<_><internalNodes>0 -1 3372 -0.001625061</internalNodes><leafValues>0.113418095 -0.11008347</leafValues></_>
<_><internalNodes>0 -1 3373 0.00089263916</internalNodes><leafValues>-0.05783261 0.17655647</leafValues></_>
<_><internalNodes>0 -1 3374 -0.22299957</internalNodes><leafValues>-0.24901588 0.03368427</leafValues></_>
<_><internalNodes>0 -1 3375 -0.0030441284</internalNodes><leafValues>-0.5492709 0.012930302</leafValues></_>
<_><internalNodes>0 -1 3376 0.010551453</internalNodes><leafValues>0.024235781 -0.3656961</leafValues></_>
<_><internalNodes>0 -1 3377 0.0025405884</internalNodes><leafValues>-0.072217084 0.12760648</leafValues></_>
<_><internalNodes>0 -1 3378 0.005378723</internalNodes><leafValues>0.015677236 -0.4840397</leafValues></_>
<_><internalNodes>0 -1 3379 0.0002975464</internalNodes><leafValues>-0.14203854 0.055197515</leafValues></_>
<_><internalNodes>0 -1 3380 0.003501892</internalNodes><leafValues>0.03100171 -0.27125716</leafValues></_>
<_><internalNodes>0 -1 3381 0.013938904</internalNodes><leafValues>0.028289288 -0.29185164</leafValues></_>
<_><internalNodes>0 -1 3382 0.003730774</internalNodes><leafValues>0.024438808 -0.25355017</leafValues></_>
<_><internalNodes>0 -1 3383 -0.006706238</internalNodes><leafValues>0.15872492 -0.059287652</leafValues></_>
<_><internalNodes>0 -1 3384 0.03160858</internalNodes><leafValues>-0.044907168 0.20976618</leafValues></_>
<_><internalNodes>0 -1 3385 0.09610748</internalNodes><leafValues>0.04220078 -0.18612684</leafValues></_>
<_><internalNodes>0 -1 3386 0.025520325</internalNodes><leafValues>-0.07634748 0.1678747</leafValues></_>
<_><internalNodes>0 -1 3387 0.0019454956</internalNodes><leafValues>0.03763454 -0.23541132</leafValues></_>
<_><internalNodes>0 -1 3388 0.025016785</internalNodes><leafValues>-0.042377673 0.20766714</leafValues></_>
<_><internalNodes>0 -1 3389 -0.026298523</internalNodes><leafValues>-0.21268414 0.04091454</leafValues></_>
<_><internalNodes>0 -1 3390 -0.0022659302</internalNodes><leafValues>-0.21715695 0.039323427</leafValues></_>
<_><internalNodes>0 -1 3391 -0.023460388</internalNodes><leafValues>0.16690744 -0.04615274</leafValues></_>
<_><internalNodes>0 -1 3392 0.0062026978</internalNodes><leafValues>-0.023841303 0.27803525</leafValues></_>
<_><internalNodes>0 -1 3393 -0.00048065186</internalNodes><leafValues>-0.11604752 0.075108126</leafValues></_>
<_><internalNodes>0 -1 3394 0.0025405884</internalNodes><leafValues>0.037083145 -0.2646651</leafValues></_>
<_><internalNodes>0 -1 3395 -0.022361755</internalNodes><leafValues>-0.47459358 0.011635676</leafValues></_>
<_><internalNodes>0 -1 3396 0.007621765</internalNodes><leafValues>-0.048054535 0.17113939</leafValues></_>
<_><internalNodes>0 -1 3397 0.0035476685</internalNodes><leafValues>0.03803817 -0.30004576</leafValues></_>
<_><internalNodes>0 -1 3398 -0.012382507</internalNodes><leafValues>0.12785529 -0.068703644</leafValues></_>
<_><internalNodes>0 -1 3399 0.003730774</internalNodes><leafValues>-0.0722885 0.12774257</leafValues></_>
<_><internalNodes>0 -1 3400 0.011604309</internalNodes><leafValues>-0.1058729 0.07026827</leafValues></_>
<_><internalNodes>0 -1 3401 0.04030609</internalNodes><leafValues>0.023673126 -0.26871732</leafValues></_>
<_><internalNodes>0 -1 3402 0.08686066</internalNodes><leafValues>0.016938714 -0.3928446</leafValues></_>
<_><internalNodes>0 -1 3403 -0.0020370483</internalNodes><leafValues>-0.26614627 0.028977444</leafValues></_>
<_><internalNodes>0 -1 3404 -0.004600525</internalNodes><leafValues>0.18409473 -0.04266974</leafValues></_>
<_><internalNodes>0 -1 3405 0.009223938</internalNodes><leafValues>0.02453153 -0.2943675</leafValues></_>
<_><internalNodes>0 -1 3406 0.005744934</internalNodes><leafValues>0.018511882 -0.39017648</leafValues></_>
<_><internalNodes>0 -1 3407 0.0013961792</internalNodes><leafValues>0.049540814 -0.18040894</leafValues></_>
<_><internalNodes>0 -1 3408 0.00016021729</internalNodes><leafValues>0.041304205 -0.16057931</leafValues></_>
<_><internalNodes>0 -1 3409 -0.0035934448</internalNodes><leafValues>0.29196 -0.028955126</leafValues></_>
<_><internalNodes>0 -1 3410 -0.0039596558</internalNodes><leafValues>0.20885834 -0.037383124</leafValues></_>
<_><internalNodes>0 -1 3411 -0.00020599365</internalNodes><leafValues>0.093559645 -0.0991151</leafValues></_>
<_><internalNodes>0 -1 3412 0.010871887</internalNodes><leafValues>-0.024270976 0.27569398</leafValues></_>
<_><internalNodes>0 -1 3413 0.0006637573</internalNodes><leafValues>-0.043745864 0.17689477</leafValues></_>
<_><internalNodes>0 -1 3414 -0.003501892</internalNodes><leafValues>-0.41518128 0.018891905</leafValues></_>
<_><internalNodes>0 -1 3415 -0.0002975464</internalNodes><leafValues>0.12445085 -0.0655075</leafValues></_>
<_><internalNodes>0 -1 3416 0.0039138794</internalNodes><leafValues>-0.07695895 0.06800836</leafValues></_>
<_><internalNodes>0 -1 3417 -0.00025177002</internalNodes><leafValues>-0.15519737 0.04263346</leafValues></_>
<_><internalNodes>0 -1 3418 0.008766174</internalNodes><leafValues>0.025014196 -0.2840412</leafValues></_>
<_><internalNodes>0 -1 3419 0.0015335083</internalNodes><leafValues>-0.04741909 0.13771951</leafValues></_>
<_><internalNodes>0 -1 3420 0.013572693</internalNodes><leafValues>0.10382259 -0.061433244</leafValues></_>
<_><internalNodes>0 -1 3421 -0.084480286</internalNodes><leafValues>-0.3417152 0.020638846</leafValues></_>
<_><internalNodes>0 -1 3422 0.039711</internalNodes><leafValues>0.018951358 -0.3695079</leafValues></_>
<_><internalNodes>0 -1 3423 -0.0034561157</internalNodes><leafValues>-0.2926852 0.024227455</leafValues></_>
<_><internalNodes>0 -1 3424 -0.0031356812</internalNodes><leafValues>-0.32623106 0.01679425</leafValues></_>
<_><internalNodes>0 -1 3425 -0.002998352</internalNodes><leafValues>0.102298915 -0.07415779</leafValues></_>
<_><internalNodes>0 -1 3426 0.00025177002</internalNodes><leafValues>0.055993803 -0.15392552</leafValues></_>
<_><internalNodes>0 -1 3427 -0.020805359</internalNodes><leafValues>0.15868403 -0.06327216</leafValues></_>
<_><internalNodes>0 -1 3428 0.0028152466</internalNodes><leafValues>0.025632389 -0.2846428</leafValues></_>
<_><internalNodes>0 -1 3429 0.02167511</internalNodes><leafValues>-0.036202665 0.19352332</leafValues></_>
<_><internalNodes>0 -1 3430 -0.009635925</internalNodes><leafValues>-0.20736784 0.030687772</leafValues></_>
<_><internalNodes>0 -1 3431 0.007255554</internalNodes><leafValues>0.0109431455 -0.6100075</leafValues></_>
<_><internalNodes>0 -1 3432 0.061088562</internalNodes><leafValues>0.015298319 -0.4232464</leafValues></_>
<_><internalNodes>0 -1 3433 -0.02735138</internalNodes><leafValues>-0.36330843 0.015239945</leafValues></_>
<_><internalNodes>0 -1 3434 0.11844635</internalNodes><leafValues>0.008553414 -0.67996305</leafValues></_>
<_><internalNodes>0 -1 3435 -0.0004348755</internalNodes><leafValues>0.060130242 -0.098062195</leafValues></_>
<_><internalNodes>0 -1 3436 0.0004348755</internalNodes><leafValues>-0.081664555 0.11776116</leafValues></_>
<_><internalNodes>0 -1 3437 -0.0013046265</internalNodes><leafValues>0.14145575 -0.042289734</leafValues></_>
<_><internalNodes>0 -1 3438 -0.0008010864</internalNodes><leafValues>-0.1915349 0.040192623</leafValues></_>
<_><internalNodes>0 -1 3439 0.00034332275</internalNodes><leafValues>-0.08590366 0.07927892</leafValues></_>
<_><internalNodes>0 -1 3440 0.016365051</internalNodes><leafValues>-0.032334186 0.2732274</leafValues></_>
<_><internalNodes>0 -1 3441 0.0024490356</internalNodes><leafValues>0.026887057 -0.2186475</leafValues></_>
<_><internalNodes>0 -1 3442 0.0004348755</internalNodes><leafValues>-0.04339958 0.17050906</leafValues></_>
<_><internalNodes>0 -1 3443 0.020942688</internalNodes><leafValues>0.023363782 -0.30564576</leafValues></_>
<_><internalNodes>0 -1 3444 0.0021743774</internalNodes><leafValues>-0.060939275 0.11821913</leafValues></_>
<_><internalNodes>0 -1 3445 0.028038025</internalNodes><leafValues>0.011781549 -0.5872664</leafValues></_>
<_><internalNodes>0 -1 3446 -0.004096985</internalNodes><leafValues>0.11046157 -0.053343978</leafValues></_>
<_><internalNodes>0 -1 3447 -0.0006637573</internalNodes><leafValues>0.21436782 -0.029727194</leafValues></_>
<_><internalNodes>0 -1 3448 -0.008171082</internalNodes><leafValues>-0.29702765 0.02425619</leafValues></_>
<_><internalNodes>0 -1 3449 0.030464172</internalNodes><leafValues>0.018059727 -0.30556977</leafValues></_>
<_><internalNodes>0 -1 3450 0.0026779175</internalNodes><leafValues>0.017104255 -0.35305214</leafValues></_>
<_><internalNodes>0 -1 3451 -0.00075531006</internalNodes><leafValues>0.15662049 -0.054920055</leafValues></_>
<_><internalNodes>0 -1 3452 0.0013504028</internalNodes><leafValues>0.031341456 -0.18617468</leafValues></_>
<_><internalNodes>0 -1 3453 -0.0027236938</internalNodes><leafValues>-0.3551128 0.018842705</leafValues></_>
<_><internalNodes>0 -1 3454 0.021263123</internalNodes><leafValues>-0.03820417 0.21742196</leafValues></_>
<_><internalNodes>0 -1 3455 -0.014854431</internalNodes><leafValues>0.18239114 -0.03918709</leafValues></_>
<_><internalNodes>0 -1 3456 -0.048179626</internalNodes><leafValues>-0.37505862 0.021237025</leafValues></_>
<_><internalNodes>0 -1 3457 0.008171082</internalNodes><leafValues>0.016338807 -0.35091752</leafValues></_>
<_><internalNodes>0 -1 3458 0.020072937</internalNodes><leafValues>-0.018680515 0.43538284</leafValues></_>
<_><internalNodes>0 -1 3459 0.08759308</internalNodes><leafValues>0.016508639 -0.42582238</leafValues></_>
<_><internalNodes>0 -1 3460 0.0032730103</internalNodes><leafValues>-0.042664744 0.17080267</leafValues></_>
<_><internalNodes>0 -1 3461 -0.0025405884</internalNodes><leafValues>0.16473596 -0.050369192</leafValues></_>
<_><internalNodes>0 -1 3462 0.0023117065</internalNodes><leafValues>0.029226186 -0.23334152</leafValues></_>
<_><internalNodes>0 -1 3463 0.010826111</internalNodes><leafValues>0.05250301 -0.13440612</leafValues></_>
<_><internalNodes>0 -1 3464 -0.07898712</internalNodes><leafValues>-0.5911716 0.01290483</leafValues></_>
<_><internalNodes>0 -1 3465 -0.007255554</internalNodes><leafValues>-0.29582694 0.019651659</leafValues></_>
<_><internalNodes>0 -1 3466 0.008079529</internalNodes><leafValues>-0.0404347 0.20156941</leafValues></_>
<_><internalNodes>0 -1 3467 0.007713318</internalNodes><leafValues>0.021132475 -0.3473582</leafValues></_>
<_><internalNodes>0 -1 3468 -0.005836487</internalNodes><leafValues>-0.45147884 0.015174564</leafValues></_>
<_><internalNodes>0 -1 3469 -0.013710022</internalNodes><leafValues>-0.11445509 0.058026798</leafValues></_>
<_><internalNodes>0 -1 3470 0.00016021729</internalNodes><leafValues>0.043002468 -0.14925292</leafValues></_>
<_><internalNodes>0 -1 3471 -0.030281067</internalNodes><leafValues>0.33258975 -0.019362457</leafValues></_>
<_><internalNodes>0 -1 3472 0.0006637573</internalNodes><leafValues>-0.036310583 0.14663364</leafValues></_>
<_><internalNodes>0 -1 3473 -0.008033752</internalNodes><leafValues>-0.4629097 0.015317421</leafValues></_>
<_><internalNodes>0 -1 3474 -0.042274475</internalNodes><leafValues>-0.50426805 0.012099653</leafValues></_>
<_><internalNodes>0 -1 3475 0.0043258667</internalNodes><leafValues>0.0376904 -0.19535907</leafValues></_>
<_><internalNodes>0 -1 3476 0.008216858</internalNodes><leafValues>0.026661335 -0.23891336</leafValues></_>
<_><internalNodes>0 -1 3477 0.00075531006</internalNodes><leafValues>-0.05826566 0.097671896</leafValues></_>
<_><internalNodes>0 -1 3478 0.07093048</internalNodes><leafValues>0.013693692 -0.4118891</leafValues></_>
<_><internalNodes>0 -1 3479 -0.009544373</internalNodes><leafValues>0.11748361 -0.042787477</leafValues></_>
<_><internalNodes>0 -1 3480 -0.016822815</internalNodes><leafValues>0.18421698 -0.038608357</leafValues></_>
<_><internalNodes>0 -1 3481 0.0015335083</internalNodes><leafValues>-0.06850529 0.0861246</leafValues></_>
<_><internalNodes>0 -1 3482 -0.008354187</internalNodes><leafValues>-0.5703898 0.012872834</leafValues></_>
<_><internalNodes>0 -1 3483 0.038337708</internalNodes><leafValues>-0.12663184 0.044791345</leafValues></_>
<_><internalNodes>0 -1 3484 -0.002861023</internalNodes><leafValues>0.18522702 -0.037674624</leafValues></_>
<_><internalNodes>0 -1 3485 -0.011604309</internalNodes><leafValues>-0.5164995 0.01250282</leafValues></_>
<_><internalNodes>0 -1 3486 0.016365051</internalNodes><leafValues>0.014502193 -0.44542357</leafValues></_>
<_><internalNodes>0 -1 3487 -0.022636414</internalNodes><leafValues>0.29371053 -0.024100028</leafValues></_>
<_><internalNodes>0 -1 3488 0.022132874</internalNodes><leafValues>0.04428676 -0.16027686</leafValues></_>
<_><internalNodes>0 -1 3489 -0.003227234</internalNodes><leafValues>-0.2018639 0.02521892</leafValues></_>
<_><internalNodes>0 -1 3490 0.014808655</internalNodes><leafValues>0.0171866 -0.34141585</leafValues></_>
<_><internalNodes>0 -1 3491 -0.07738495</internalNodes><leafValues>-0.29452968 0.01709058</leafValues></_>
<_><internalNodes>0 -1 3492 -0.0056533813</internalNodes><leafValues>0.27716234 -0.029305417</leafValues></_>
<_><internalNodes>0 -1 3493 0.0085372925</internalNodes><leafValues>0.017038014 -0.39420977</leafValues></_>
<_><internalNodes>0 -1 3494 0.0046463013</internalNodes><leafValues>-0.06973536 0.079035886</leafValues></_>
<_><internalNodes>0 -1 3495 0.03440094</internalNodes><leafValues>-0.015964469 0.35515997</leafValues></_>
<_><internalNodes>0 -1 3496 0.008399963</internalNodes><leafValues>0.029509997 -0.19190629</leafValues></_>
<_><internalNodes>0 -1 3497 0.09642792</internalNodes><leafValues>-0.009843176 0.6427743</leafValues></_>
<_><internalNodes>0 -1 3498 -0.0007095337</internalNodes><leafValues>0.21576734 -0.030079657</leafValues></_>
<_><internalNodes>0 -1 3499 0.027946472</internalNodes><leafValues>-0.051724046 0.14285418</leafValues></_>
<_><internalNodes>0 -1 3500 -0.0025863647</internalNodes><leafValues>-0.37409273 0.017622396</leafValues></_>
<_><internalNodes>0 -1 3501 -0.073768616</internalNodes><leafValues>0.260989 -0.027326457</leafValues></_>
<_><internalNodes>0 -1 3502 0.0020370483</internalNodes><leafValues>0.031520333 -0.23034853</leafValues></_>
<_><internalNodes>0 -1 3503 -0.0055160522</internalNodes><leafValues>-0.29029194 0.024030354</leafValues></_>
<_><internalNodes>0 -1 3504 0.006706238</internalNodes><leafValues>-0.020092996 0.3161708</leafValues></_>
<_><internalNodes>0 -1 3505 0.0039596558</internalNodes><leafValues>-0.0980999 0.061320726</leafValues></_>
<_><internalNodes>0 -1 3506 -0.005012512</internalNodes><leafValues>-0.21629776 0.023763731</leafValues></_>
<_><internalNodes>0 -1 3507 -0.0050582886</internalNodes><leafValues>0.13641213 -0.04431392</leafValues></_>
<_><internalNodes>0 -1 3508 0.0005264282</internalNodes><leafValues>-0.06132514 0.083017744</leafValues></_>
<_><internalNodes>0 -1 3509 0.049598694</internalNodes><leafValues>0.022489838 -0.26264688</leafValues></_>
<_><internalNodes>0 -1 3510 -0.0074386597</internalNodes><leafValues>-0.44200286 0.014048393</leafValues></_>
<_><internalNodes>0 -1 3511 0.018333435</internalNodes><leafValues>-0.05983588 0.14712358</leafValues></_>
<_><internalNodes>0 -1 3512 0.0033187866</internalNodes><leafValues>-0.03939906 0.16781211</leafValues></_>
<_><internalNodes>0 -1 3513 -0.004371643</internalNodes><leafValues>-0.20139112 0.039869238</leafValues></_>
<_><internalNodes>0 -1 3514 0.013664246</internalNodes><leafValues>0.019613054 -0.36871952</leafValues></_>
<_><internalNodes>0 -1 3515 0.006248474</internalNodes><leafValues>0.012115384 -0.51621985</leafValues></_>
<_><internalNodes>0 -1 3516 0.0022659302</internalNodes><leafValues>-0.036229502 0.2278709</leafValues></_>
<_><internalNodes>0 -1 3517 -0.004005432</internalNodes><leafValues>-0.35772777 0.017086402</leafValues></_>
<_><internalNodes>0 -1 3518 -0.0011672974</internalNodes><leafValues>-0.16786921 0.031349886</leafValues></_>
<_><internalNodes>0 -1 3519 -0.011650085</internalNodes><leafValues>0.15994021 -0.04386623</leafValues></_>
<_><internalNodes>0 -1 3520 0.0042800903</internalNodes><leafValues>0.049219567 -0.10819405</leafValues></_>
<_><internalNodes>0 -1 3521 -0.039115906</internalNodes><leafValues>0.287134 -0.021254579</leafValues></_>
<_><internalNodes>0 -1 3522 0.0046920776</internalNodes><leafValues>-0.08358582 0.06919521</leafValues></_>
<_><internalNodes>0 -1 3523 0.0090408325</internalNodes><leafValues>-0.029399563 0.21827066</leafValues></_>
<_><internalNodes>0 -1 3524 -0.0076675415</internalNodes><leafValues>-0.21096326 0.030250372</leafValues></_>
<_><internalNodes>0 -1 3525 -0.00075531006</internalNodes><leafValues>0.23281279 -0.030594913</leafValues></_>
<_><internalNodes>0 -1 3526 0.122612</internalNodes><leafValues>0.012488349 -0.5162085</leafValues></_>
<_><internalNodes>0 -1 3527 0.0012130737</internalNodes><leafValues>-0.075560965 0.096735306</leafValues></_>
<_><internalNodes>0 -1 3528 0.0020828247</internalNodes><leafValues>-0.04380788 0.15664053</leafValues></_>
<_><internalNodes>0 -1 3529 -0.0028152466</internalNodes><leafValues>0.06982352 -0.09648848</leafValues></_>
<_><internalNodes>0 -1 3530 0.0006637573</internalNodes><leafValues>-0.036383957 0.189876</leafValues></_>
<_><internalNodes>0 -1 3531 -0.0031814575</internalNodes><leafValues>-0.2893233 0.02214166</leafValues></_>
<_><internalNodes>0 -1 3532 0.3519516</internalNodes><leafValues>-0.022109013 0.26605967</leafValues></_>
<_><internalNodes>0 -1 3533 0.025154114</internalNodes><leafValues>-0.06813981 0.09961783</leafValues></_>
<_><internalNodes>0 -1 3534 0.023780823</internalNodes><leafValues>0.01792439 -0.29859647</leafValues></_>
<_><internalNodes>0 -1 3535 0.019798279</internalNodes><leafValues>-0.028900651 0.20417012</leafValues></_>
<_><internalNodes>0 -1 3536 0.0042800903</internalNodes><leafValues>0.016909279 -0.29833135</leafValues></_>
<_><internalNodes>0 -1 3537 0.03655243</internalNodes><leafValues>0.011770243 -0.5633032</leafValues></_>
<_><internalNodes>0 -1 3538 -0.0004348755</internalNodes><leafValues>-0.22292124 0.03535659</leafValues></_>
<_><internalNodes>0 -1 3539 -0.0010299683</internalNodes><leafValues>0.13829537 -0.042034045</leafValues></_>
<_><internalNodes>0 -1 3540 -0.007575989</internalNodes><leafValues>0.18936074 -0.04183446</leafValues></_>
<_><internalNodes>0 -1 3541 -0.0008010864</internalNodes><leafValues>0.087861486 -0.06415696</leafValues></_>
<_><internalNodes>0 -1 3542 -0.023002625</internalNodes><leafValues>-0.23541135 0.023593197</leafValues></_>
<_><internalNodes>0 -1 3543 -0.010139465</internalNodes><leafValues>-0.3331242 0.01616573</leafValues></_>
<_><internalNodes>0 -1 3544 0.009635925</internalNodes><leafValues>-0.062799804 0.09610387</leafValues></_>
<_><internalNodes>0 -1 3545 0.0020828247</internalNodes><leafValues>-0.032745626 0.19773407</leafValues></_>
<_><internalNodes>0 -1 3546 -0.0010299683</internalNodes><leafValues>0.11598668 -0.07062675</leafValues></_>
<_><internalNodes>0 -1 3547 -0.0030441284</internalNodes><leafValues>-0.29123917 0.025180683</leafValues></_>
<_><internalNodes>0 -1 3548 -0.0006637573</internalNodes><leafValues>-0.15703128 0.04435983</leafValues></_>
<_><internalNodes>0 -1 3549 0.0060653687</internalNodes><leafValues>-0.116921805 0.05751266</leafValues></_>
<_><internalNodes>0 -1 3550 -0.0018081665</internalNodes><leafValues>0.13078505 -0.04767925</leafValues></_>
<_><internalNodes>0 -1 3551 -0.0036849976</internalNodes><leafValues>-0.35515267 0.017674204</leafValues></_>
<_><internalNodes>0 -1 3552 0.19342804</internalNodes><leafValues>0.009526662 -0.63705724</leafValues></_>
<_><internalNodes>0 -1 3553 -0.0005264282</internalNodes><leafValues>0.2111257 -0.036304444</leafValues></_>
<_><internalNodes>0 -1 3554 0.0154953</internalNodes><leafValues>0.01449035 -0.3674456</leafValues></_>
<_><internalNodes>0 -1 3555 0.0013046265</internalNodes><leafValues>-0.1760262 0.027660668</leafValues></_>
<_><internalNodes>0 -1 3556 -0.0067977905</internalNodes><leafValues>-0.18645322 0.031455472</leafValues></_>
<_><internalNodes>0 -1 3557 0.0022659302</internalNodes><leafValues>0.036725268 -0.18290408</leafValues></_>
<_><internalNodes>0 -1 3558 -0.0038223267</internalNodes><leafValues>-0.29578644 0.019731138</leafValues></_>
<_><internalNodes>0 -1 3559 -0.0007095337</internalNodes><leafValues>0.24603115 -0.037216734</leafValues></_>
<_><internalNodes>0 -1 3560 0.013160706</internalNodes><leafValues>-0.017778153 0.4272909</leafValues></_>
<_><internalNodes>0 -1 3561 -0.022773743</internalNodes><leafValues>0.17872894 -0.05023583</leafValues></_>
<_><internalNodes>0 -1 3562 0.0071640015</internalNodes><leafValues>0.010175081 -0.57539797</leafValues></_>
<_><internalNodes>0 -1 3563 -0.011741638</internalNodes><leafValues>0.4779628 -0.0140903685</leafValues></_>
<_><internalNodes>0 -1 3564 0.0030441284</internalNodes><leafValues>0.026604768 -0.19080536</leafValues></_>
<_><internalNodes>0 -1 3565 0.011512756</internalNodes><leafValues>-0.07371885 0.079809636</leafValues></_>
<_><internalNodes>0 -1 3566 -0.20789337</internalNodes><leafValues>0.30095115 -0.024030697</leafValues></_>
<_><internalNodes>0 -1 3567 0.0025863647</internalNodes><leafValues>-0.038348623 0.15293114</leafValues></_>
<_><internalNodes>0 -1 3568 0.02872467</internalNodes><leafValues>-0.04744667 0.14745216</leafValues></_>
<_><internalNodes>0 -1 3569 0.004508972</internalNodes><leafValues>0.0142348735 -0.34864548</leafValues></_>
<_><internalNodes>0 -1 3570 0.005241394</internalNodes><leafValues>0.019296395 -0.2957761</leafValues></_>
<_><internalNodes>0 -1 3571 -0.19997406</internalNodes><leafValues>-0.5185985 0.01184235</leafValues></_>
<_><internalNodes>0 -1 3572 -0.0025405884</internalNodes><leafValues>-0.22238915 0.029597081</leafValues></_>
<_><internalNodes>0 -1 3573 0.0078048706</internalNodes><leafValues>0.03979128 -0.18235822</leafValues></_>
<_><internalNodes>0 -1 3574 -0.032203674</internalNodes><leafValues>0.5145671 -0.013517919</leafValues></_>
<_><internalNodes>0 -1 3575 -0.0070266724</internalNodes><leafValues>0.061517093 -0.09228829</leafValues></_>
<_><internalNodes>0 -1 3576 0.02872467</internalNodes><leafValues>-0.013238459 0.42655095</leafValues></_>
<_><internalNodes>0 -1 3577 -0.0048294067</internalNodes><leafValues>-0.2530961 0.02092882</leafValues></_>
<_><internalNodes>0 -1 3578 0.002632141</internalNodes><leafValues>0.048754074 -0.14382382</leafValues></_>
<_><internalNodes>0 -1 3579 0.006477356</internalNodes><leafValues>-0.015986178 0.43320632</leafValues></_>
<_><internalNodes>0 -1 3580 0.001121521</internalNodes><leafValues>-0.06279722 0.1111793</leafValues></_>
<_><internalNodes>0 -1 3581 -0.12320709</internalNodes><leafValues>-0.50696254 0.009313637</leafValues></_>
<_><internalNodes>0 -1 3582 -0.0044174194</internalNodes><leafValues>0.09280715 -0.058361385</leafValues></_>
<_><internalNodes>0 -1 3583 0.11533356</internalNodes><leafValues>0.012676882 -0.42150027</leafValues></_>
<_><internalNodes>0 -1 3584 -0.0143966675</internalNodes><leafValues>0.3858333 -0.020470675</leafValues></_>
<_><internalNodes>0 -1 3585 -0.013618469</internalNodes><leafValues>-0.27775088 0.019114729</leafValues></_>
<_><internalNodes>0 -1 3586 -0.038749695</internalNodes><leafValues>-0.22695354 0.025051987</leafValues></_>
<_><internalNodes>0 -1 3587 0.0042800903</internalNodes><leafValues>-0.044913333 0.116289794</leafValues></_>
<_><internalNodes>0 -1 3588 -0.0346756</internalNodes><leafValues>0.5758704 -0.011841466</leafValues></_>
<_><internalNodes>0 -1 3589 -0.0065689087</internalNodes><leafValues>0.08046199 -0.07829288</leafValues></_>
<_><internalNodes>0 -1 3590 -0.010002136</internalNodes><leafValues>0.19286107 -0.029995792</leafValues></_>
<_><internalNodes>0 -1 3591 -0.0008468628</internalNodes><leafValues>0.10203326 -0.07392761</leafValues></_>
<_><internalNodes>0 -1 3592 0.008857727</internalNodes><leafValues>0.010176068 -0.5526366</leafValues></_>
<_><internalNodes>0 -1 3593 -0.00048065186</internalNodes><leafValues>0.13757545 -0.040209606</leafValues></_>
<_><internalNodes>0 -1 3594 0.002998352</internalNodes><leafValues>0.05300865 -0.13879852</leafValues></_>
<_><internalNodes>0 -1 3595 -0.01499176</internalNodes><leafValues>0.18863076 -0.030432045</leafValues></_>
<_><internalNodes>0 -1 3596 0.026618958</internalNodes><leafValues>-0.06185185 0.09267475</leafValues></_>
<_><internalNodes>0 -1 3597 0.027946472</internalNodes><leafValues>-0.060971476 0.11895777</leafValues></_>
<_><internalNodes>0 -1 3598 -0.018699646</internalNodes><leafValues>0.12882349 -0.053184174</leafValues></_>
<_><internalNodes>0 -1 3599 0.0028152466</internalNodes><leafValues>0.024387833 -0.25135276</leafValues></_>
<_><internalNodes>0 -1 3600 0.0015792847</internalNodes><leafValues>0.04257634 -0.12856</leafValues></_>
<_><internalNodes>0 -1 3601 0.0036849976</internalNodes><leafValues>-0.032670453 0.17734748</leafValues></_>
<_><internalNodes>0 -1 3602 -0.0027694702</internalNodes><leafValues>-0.13193166 0.0473501</leafValues></_>
<_><internalNodes>0 -1 3603 0.0017166138</internalNodes><leafValues>-0.09707163 0.059534002</leafValues></_>
<_><internalNodes>0 -1 3604 0.038475037</internalNodes><leafValues>-0.022870973 0.25529438</leafValues></_>
<_><internalNodes>0 -1 3605 -0.0014877319</internalNodes><leafValues>-0.15704323 0.040338926</leafValues></_>
<_><internalNodes>0 -1 3606 -0.07569122</internalNodes><leafValues>0.11976604 -0.054394197</leafValues></_>
<_><internalNodes>0 -1 3607 -0.011878967</internalNodes><leafValues>0.21210782 -0.030434472</leafValues></_>
<_><internalNodes>0 -1 3608 -0.0018081665</internalNodes><leafValues>0.053613614 -0.15333746</leafValues></_>
<_><internalNodes>0 -1 3609 -0.01599884</internalNodes><leafValues>0.25059766 -0.028232118</leafValues></_>
<_><internalNodes>0 -1 3610 -0.002861023</internalNodes><leafValues>-0.3077683 0.015980093</leafValues></_>
<_><internalNodes>0 -1 3611 0.013801575</internalNodes><leafValues>-0.058442615 0.101561815</leafValues></_>
<_><internalNodes>0 -1 3612 -0.015403748</internalNodes><leafValues>-0.258262 0.021929692</leafValues></_>
<_><internalNodes>0 -1 3613 0.0014419556</internalNodes><leafValues>0.025891673 -0.16728339</leafValues></_>
<_><internalNodes>0 -1 3614 0.013664246</internalNodes><leafValues>-0.036691446 0.15508059</leafValues></_>
<_><internalNodes>0 -1 3615 -0.007255554</internalNodes><leafValues>-0.119599804 0.06729378</leafValues></_>
<_><internalNodes>0 -1 3616 0.04044342</internalNodes><leafValues>-0.026811264 0.26985443</leafValues></_>
<_><internalNodes>0 -1 3617 -0.0014419556</internalNodes><leafValues>-0.18534006 0.029699598</leafValues></_>
<_><internalNodes>0 -1 3618 -0.03618622</internalNodes><leafValues>-0.25032476 0.033967976</leafValues></_>
<_><internalNodes>0 -1 3619 0.0135269165</internalNodes><leafValues>-0.11348816 0.049145382</leafValues></_>
<_><internalNodes>0 -1 3620 0.006614685</internalNodes><leafValues>0.013733742 -0.35535744</leafValues></_>
<_><internalNodes>0 -1 3621 0.0014877319</internalNodes><leafValues>-0.058925163 0.1245227</leafValues></_>
<_><internalNodes>0 -1 3622 0.008491516</internalNodes><leafValues>0.030335838 -0.23494464</leafValues></_>
<_><internalNodes>0 -1 3623 0.0078048706</internalNodes><leafValues>0.009973575 -0.5841895</leafValues></_>
<_><internalNodes>0 -1 3624 -0.021125793</internalNodes><leafValues>0.5083482 -0.014167484</leafValues></_>
<_><internalNodes>0 -1 3625 0.0019454956</internalNodes><leafValues>-0.03979129 0.19051059</leafValues></_>
<_><internalNodes>0 -1 3626 -0.0005722046</internalNodes><leafValues>0.06085685 -0.105669536</leafValues></_>
<_><internalNodes>0 -1 3627 -0.00048065186</internalNodes><leafValues>0.17823732 -0.03690996</leafValues></_>
<_><internalNodes>0 -1 3628 0.0008468628</internalNodes><leafValues>-0.13657075 0.0543321</leafValues></_>
<_><internalNodes>0 -1 3629 -0.10480499</internalNodes><leafValues>-0.44258213 0.013515693</leafValues></_>
<_><internalNodes>0 -1 3630 0.005241394</internalNodes><leafValues>0.016290128 -0.32272995</leafValues></_>
<_><internalNodes>0 -1 3631 0.014122009</internalNodes><leafValues>-0.030858742 0.15661459</leafValues></_>
<_><internalNodes>0 -1 3632 -0.0070724487</internalNodes><leafValues>-0.25418076 0.022206794</leafValues></_>
<_><internalNodes>0 -1 3633 -0.007347107</internalNodes><leafValues>0.064549275 -0.106266275</leafValues></_>
<_><internalNodes>0 -1 3634 0.0014877319</internalNodes><leafValues>-0.06027626 0.085274614</leafValues></_>
<_><internalNodes>0 -1 3635 0.002632141</internalNodes><leafValues>0.0293107 -0.22423872</leafValues></_>
<_><internalNodes>0 -1 3636 -0.0017623901</internalNodes><leafValues>0.06438052 -0.10953844</leafValues></_>
<_><internalNodes>0 -1 3637 0.0041885376</internalNodes><leafValues>-0.02579946 0.21191211</leafValues></_>
<_><internalNodes>0 -1 3638 -0.02684784</internalNodes><leafValues>-0.51561886 0.010778331</leafValues></_>
<_><internalNodes>0 -1 3639 -0.00075531006</internalNodes><leafValues>0.056613013 -0.1033243</leafValues></_>
<_><internalNodes>0 -1 3640 0.01613617</internalNodes><leafValues>-0.030648446 0.20939574</leafValues></_>
<_><internalNodes>0 -1 3641 0.019248962</internalNodes><leafValues>-0.030445594 0.20377983</leafValues></_>
<_><internalNodes>0 -1 3642 -0.0022659302</internalNodes><leafValues>-0.077097364 0.076839544</leafValues></_>
<_><internalNodes>0 -1 3643 -0.009315491</internalNodes><leafValues>-0.5856988 0.010725919</leafValues></_>
<_><internalNodes>0 -1 3644 -0.041862488</internalNodes><leafValues>0.25771353 -0.023947358</leafValues></_>
<_><internalNodes>0 -1 3645 0.0069351196</internalNodes><leafValues>-0.116111 0.053740274</leafValues></_>
<_><internalNodes>0 -1 3646 0.00020599365</internalNodes><leafValues>0.06764799 -0.092990585</leafValues></_>
<_><internalNodes>0 -1 3647 0.015724182</internalNodes><leafValues>-0.02606679 0.22867794</leafValues></_>
<_><internalNodes>0 -1 3648 -0.0048294067</internalNodes><leafValues>0.069745794 -0.073379055</leafValues></_>
<_><internalNodes>0 -1 3649 -0.00016021729</internalNodes><leafValues>0.069918305 -0.08103313</leafValues></_>
<_><internalNodes>0 -1 3650 -0.004737854</internalNodes><leafValues>-0.07764594 0.081836216</leafValues></_>
<_><internalNodes>0 -1 3651 0.028495789</internalNodes><leafValues>0.03845209 -0.23155801</leafValues></_>
<_><internalNodes>0 -1 3652 0.0027694702</internalNodes><leafValues>0.021439895 -0.27245963</leafValues></_>
<_><internalNodes>0 -1 3653 0.002357483</internalNodes><leafValues>0.054123983 -0.11119525</leafValues></_>
<_><internalNodes>0 -1 3654 -0.02671051</internalNodes><leafValues>0.32805455 -0.018641919</leafValues></_>
<_><internalNodes>0 -1 3655 0.0018081665</internalNodes><leafValues>-0.020363212 0.3197946</leafValues></_>
<_><internalNodes>0 -1 3656 0.00025177002</internalNodes><leafValues>-0.03888277 0.093747646</leafValues></_>
<_><internalNodes>0 -1 3657 0.05078888</internalNodes><leafValues>0.016829917 -0.41289106</leafValues></_>
<_><internalNodes>0 -1 3658 -0.026985168</internalNodes><leafValues>0.29610536 -0.022721274</leafValues></_>
<_><internalNodes>0 -1 3659 -0.0043258667</internalNodes><leafValues>-0.22169434 0.020030316</leafValues></_>
<_><internalNodes>0 -1 3660 0.002998352</internalNodes><leafValues>-0.08671131 0.087554365</leafValues></_>
<_><internalNodes>0 -1 3661 -0.012611389</internalNodes><leafValues>0.12267936 -0.046193123</leafValues></_>
<_><internalNodes>0 -1 3662 0.0020828247</internalNodes><leafValues>0.048942745 -0.12729774</leafValues></_>
<_><internalNodes>0 -1 3663 0.08379364</internalNodes><leafValues>0.013165365 -0.39189094</leafValues></_>
<_><internalNodes>0 -1 3664 0.00075531006</internalNodes><leafValues>0.064697124 -0.05709083</leafValues></_>
<_><internalNodes>0 -1 3665 0.05078888</internalNodes><leafValues>-0.020416055 0.33162665</leafValues></_>
<_><internalNodes>0 -1 3666 0.04611969</internalNodes><leafValues>-0.024606137 0.25423095</leafValues></_>
<_><internalNodes>0 -1 3667 0.0031356812</internalNodes><leafValues>0.013967584 -0.30601275</leafValues></_>
<_><internalNodes>0 -1 3668 -0.0028152466</internalNodes><leafValues>-0.24248236 0.029268939</leafValues></_>
<_><internalNodes>0 -1 3669 0.03879547</internalNodes><leafValues>-0.07132532 0.06995393</leafValues></_>
<_><internalNodes>0 -1 3670 0.0074386597</internalNodes><leafValues>0.022848625 -0.22528869</leafValues></_>
<_><internalNodes>0 -1 3671 -0.0007095337</internalNodes><leafValues>-0.12977459 0.045075074</leafValues></_>
<_><internalNodes>0 -1 3672 0.001121521</internalNodes><leafValues>-0.045413464 0.093406714</leafValues></_>
<_><internalNodes>0 -1 3673 -0.009407043</internalNodes><leafValues>-0.15627232 0.032570112</leafValues></_>
<_><internalNodes>0 -1 3674 -0.0022659302</internalNodes><leafValues>-0.14859699 0.036785644</leafValues></_>
<_><internalNodes>0 -1 3675 -0.003868103</internalNodes><leafValues>0.23613642 -0.027919373</leafValues></_>
<_><internalNodes>0 -1 3676 -0.0002975464</internalNodes><leafValues>-0.111456305 0.047108755</leafValues></_>
<_><internalNodes>0 -1 3677 -0.005012512</internalNodes><leafValues>-0.29111108 0.017448096</leafValues></_>
<_><internalNodes>0 -1 3678 -0.0034561157</internalNodes><leafValues>0.17109352 -0.02750397</leafValues></_>
<_><internalNodes>0 -1 3679 0.0012588501</internalNodes><leafValues>-0.02844067 0.18632673</leafValues></_>
<_><internalNodes>0 -1 3680 0.011650085</internalNodes><leafValues>-0.030247197 0.1790581</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>395</maxWeakCount><stageThreshold>-2.5670772</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 3681 0.011741638</internalNodes><leafValues>-0.30163938 0.15924874</leafValues></_>
<_><internalNodes>0 -1 3682 -0.03160858</internalNodes><leafValues>0.16340508 -0.26211736</leafValues></_>
<_><internalNodes>0 -1 3683 -0.017692566</internalNodes><leafValues>0.14511141 -0.27374256</leafValues></_>
<_><internalNodes>0 -1 3684 0.004005432</internalNodes><leafValues>-0.17170677 0.21829823</leafValues></_>
<_><internalNodes>0 -1 3685 0.006706238</internalNodes><leafValues>-0.20925868 0.14956696</leafValues></_>
<_><internalNodes>0 -1 3686 -0.0028152466</internalNodes><leafValues>0.20200428 -0.120251685</leafValues></_>
<_><internalNodes>0 -1 3687 0.006248474</internalNodes><leafValues>-0.21269402 0.11445066</leafValues></_>
<_><internalNodes>0 -1 3688 -0.0013504028</internalNodes><leafValues>0.09583564 -0.20756964</leafValues></_>
<_><internalNodes>0 -1 3689 -0.0017166138</internalNodes><leafValues>0.14793813 -0.1374226</leafValues></_>
<_><internalNodes>0 -1 3690 0.0017623901</internalNodes><leafValues>-0.16912328 0.08409607</leafValues></_>
<_><internalNodes>0 -1 3691 0.0076675415</internalNodes><leafValues>-0.13453321 0.11500095</leafValues></_>
<_><internalNodes>0 -1 3692 -0.0027694702</internalNodes><leafValues>-0.3597937 0.037325878</leafValues></_>
<_><internalNodes>0 -1 3693 -0.0008468628</internalNodes><leafValues>0.13340883 -0.11880113</leafValues></_>
<_><internalNodes>0 -1 3694 0.0039596558</internalNodes><leafValues>0.032106925 -0.34254286</leafValues></_>
<_><internalNodes>0 -1 3695 -0.016960144</internalNodes><leafValues>0.2540353 -0.05301822</leafValues></_>
<_><internalNodes>0 -1 3696 -0.00011444092</internalNodes><leafValues>-0.17730093 0.066116735</leafValues></_>
<_><internalNodes>0 -1 3697 0.004005432</internalNodes><leafValues>-0.08158697 0.1470363</leafValues></_>
<_><internalNodes>0 -1 3698 0.035224915</internalNodes><leafValues>0.036896385 -0.39685875</leafValues></_>
<_><internalNodes>0 -1 3699 -0.0013046265</internalNodes><leafValues>-0.2084843 0.054658167</leafValues></_>
<_><internalNodes>0 -1 3700 0.0023117065</internalNodes><leafValues>0.04315764 -0.30417907</leafValues></_>
<_><internalNodes>0 -1 3701 0.0015792847</internalNodes><leafValues>0.044358864 -0.26074088</leafValues></_>
<_><internalNodes>0 -1 3702 -0.037101746</internalNodes><leafValues>-0.2727442 0.046958946</leafValues></_>
<_><internalNodes>0 -1 3703 -2.2888184e-05</internalNodes><leafValues>0.061345503 -0.1637756</leafValues></_>
<_><internalNodes>0 -1 3704 0.015083313</internalNodes><leafValues>-0.05237289 0.23944703</leafValues></_>
<_><internalNodes>0 -1 3705 0.003730774</internalNodes><leafValues>0.0317823 -0.31829154</leafValues></_>
<_><internalNodes>0 -1 3706 -0.0029067993</internalNodes><leafValues>0.06869395 -0.14515708</leafValues></_>
<_><internalNodes>0 -1 3707 -0.004234314</internalNodes><leafValues>-0.2757492 0.040425073</leafValues></_>
<_><internalNodes>0 -1 3708 -0.0002975464</internalNodes><leafValues>-0.19745162 0.0646459</leafValues></_>
<_><internalNodes>0 -1 3709 -0.014442444</internalNodes><leafValues>-0.2884389 0.03808151</leafValues></_>
<_><internalNodes>0 -1 3710 -0.0008010864</internalNodes><leafValues>0.18058169 -0.05913437</leafValues></_>
<_><internalNodes>0 -1 3711 0.0013961792</internalNodes><leafValues>-0.0918188 0.10513654</leafValues></_>
<_><internalNodes>0 -1 3712 0.002998352</internalNodes><leafValues>-0.106220216 0.07902449</leafValues></_>
<_><internalNodes>0 -1 3713 -0.0023117065</internalNodes><leafValues>-0.25146973 0.041393656</leafValues></_>
<_><internalNodes>0 -1 3714 0.0006637573</internalNodes><leafValues>-0.12594569 0.064627685</leafValues></_>
<_><internalNodes>0 -1 3715 -0.0012588501</internalNodes><leafValues>-0.2269787 0.048390556</leafValues></_>
<_><internalNodes>0 -1 3716 0.097435</internalNodes><leafValues>0.02841551 -0.33979908</leafValues></_>
<_><internalNodes>0 -1 3717 -0.0012130737</internalNodes><leafValues>0.10757402 -0.075031675</leafValues></_>
<_><internalNodes>0 -1 3718 0.013343811</internalNodes><leafValues>0.021053478 -0.4045858</leafValues></_>
<_><internalNodes>0 -1 3719 0.002357483</internalNodes><leafValues>-0.05155036 0.21517327</leafValues></_>
<_><internalNodes>0 -1 3720 0.0056533813</internalNodes><leafValues>-0.058970705 0.19926079</leafValues></_>
<_><internalNodes>0 -1 3721 -0.0056533813</internalNodes><leafValues>0.15341617 -0.05839732</leafValues></_>
<_><internalNodes>0 -1 3722 0.06699371</internalNodes><leafValues>0.017329201 -0.4902189</leafValues></_>
<_><internalNodes>0 -1 3723 -0.00016021729</internalNodes><leafValues>-0.18384762 0.06416948</leafValues></_>
<_><internalNodes>0 -1 3724 0.0074386597</internalNodes><leafValues>0.02888588 -0.3058832</leafValues></_>
<_><internalNodes>0 -1 3725 -0.00945282</internalNodes><leafValues>0.22837456 -0.043945927</leafValues></_>
<_><internalNodes>0 -1 3726 -0.02936554</internalNodes><leafValues>-0.69305265 0.016345503</leafValues></_>
<_><internalNodes>0 -1 3727 -0.0027694702</internalNodes><leafValues>-0.33370218 0.030630026</leafValues></_>
<_><internalNodes>0 -1 3728 0.007850647</internalNodes><leafValues>0.06605981 -0.16920762</leafValues></_>
<_><internalNodes>0 -1 3729 0.005882263</internalNodes><leafValues>0.018465865 -0.5287242</leafValues></_>
<_><internalNodes>0 -1 3730 -0.003364563</internalNodes><leafValues>-0.28507593 0.027168363</leafValues></_>
<_><internalNodes>0 -1 3731 0.023460388</internalNodes><leafValues>-0.15661637 0.065435</leafValues></_>
<_><internalNodes>0 -1 3732 0.0030899048</internalNodes><leafValues>0.02533453 -0.3066938</leafValues></_>
<_><internalNodes>0 -1 3733 0.0032730103</internalNodes><leafValues>-0.0584374 0.14263529</leafValues></_>
<_><internalNodes>0 -1 3734 -0.028175354</internalNodes><leafValues>0.3732937 -0.02440281</leafValues></_>
<_><internalNodes>0 -1 3735 -0.029594421</internalNodes><leafValues>-0.28158134 0.047525823</leafValues></_>
<_><internalNodes>0 -1 3736 -0.0002975464</internalNodes><leafValues>0.08244839 -0.09964354</leafValues></_>
<_><internalNodes>0 -1 3737 0.004142761</internalNodes><leafValues>0.02253922 -0.3367095</leafValues></_>
<_><internalNodes>0 -1 3738 0.0028152466</internalNodes><leafValues>-0.045911144 0.17286007</leafValues></_>
<_><internalNodes>0 -1 3739 0.0024490356</internalNodes><leafValues>-0.070559666 0.09530848</leafValues></_>
<_><internalNodes>0 -1 3740 0.0037765503</internalNodes><leafValues>0.02702496 -0.3254701</leafValues></_>
<_><internalNodes>0 -1 3741 -0.0025863647</internalNodes><leafValues>0.1835763 -0.05483838</leafValues></_>
<_><internalNodes>0 -1 3742 -0.0018997192</internalNodes><leafValues>0.2201298 -0.04274464</leafValues></_>
<_><internalNodes>0 -1 3743 0.0038223267</internalNodes><leafValues>-0.07083985 0.124316424</leafValues></_>
<_><internalNodes>0 -1 3744 -0.0031356812</internalNodes><leafValues>-0.2378592 0.035992038</leafValues></_>
<_><internalNodes>0 -1 3745 0.016365051</internalNodes><leafValues>0.024976404 -0.3054574</leafValues></_>
<_><internalNodes>0 -1 3746 0.008399963</internalNodes><leafValues>0.035692655 -0.24573101</leafValues></_>
<_><internalNodes>0 -1 3747 0.028404236</internalNodes><leafValues>-0.02648352 0.2861508</leafValues></_>
<_><internalNodes>0 -1 3748 -0.003501892</internalNodes><leafValues>-0.34621602 0.026867894</leafValues></_>
<_><internalNodes>0 -1 3749 -0.005104065</internalNodes><leafValues>-0.40033036 0.01765738</leafValues></_>
<_><internalNodes>0 -1 3750 0.0045547485</internalNodes><leafValues>0.021851964 -0.30408242</leafValues></_>
<_><internalNodes>0 -1 3751 0.02268219</internalNodes><leafValues>-0.045210563 0.2110818</leafValues></_>
<_><internalNodes>0 -1 3752 -0.010047913</internalNodes><leafValues>-0.28842497 0.02343191</leafValues></_>
<_><internalNodes>0 -1 3753 -0.076560974</internalNodes><leafValues>0.19979557 -0.046334345</leafValues></_>
<_><internalNodes>0 -1 3754 0.007575989</internalNodes><leafValues>-0.03864765 0.17896685</leafValues></_>
<_><internalNodes>0 -1 3755 0.013069153</internalNodes><leafValues>0.023529414 -0.33988008</leafValues></_>
<_><internalNodes>0 -1 3756 -0.004463196</internalNodes><leafValues>0.15131459 -0.054453906</leafValues></_>
<_><internalNodes>0 -1 3757 0.02204132</internalNodes><leafValues>0.02456553 -0.35747182</leafValues></_>
<_><internalNodes>0 -1 3758 -0.05921173</internalNodes><leafValues>-0.37735397 0.020387294</leafValues></_>
<_><internalNodes>0 -1 3759 -0.0059280396</internalNodes><leafValues>0.25552797 -0.032721806</leafValues></_>
<_><internalNodes>0 -1 3760 -0.0018997192</internalNodes><leafValues>0.11516223 -0.085755445</leafValues></_>
<_><internalNodes>0 -1 3761 -0.13039398</internalNodes><leafValues>-0.45765948 0.022174228</leafValues></_>
<_><internalNodes>0 -1 3762 0.017784119</internalNodes><leafValues>0.02999168 -0.22220862</leafValues></_>
<_><internalNodes>0 -1 3763 0.05216217</internalNodes><leafValues>-0.025642835 0.33792052</leafValues></_>
<_><internalNodes>0 -1 3764 -0.004234314</internalNodes><leafValues>-0.42505518 0.018732596</leafValues></_>
<_><internalNodes>0 -1 3765 0.004142761</internalNodes><leafValues>0.027857065 -0.26953077</leafValues></_>
<_><internalNodes>0 -1 3766 0.007118225</internalNodes><leafValues>0.07380135 -0.13041222</leafValues></_>
<_><internalNodes>0 -1 3767 -0.09894562</internalNodes><leafValues>-0.13966034 0.05345383</leafValues></_>
<_><internalNodes>0 -1 3768 0.0035476685</internalNodes><leafValues>0.029977666 -0.24497968</leafValues></_>
<_><internalNodes>0 -1 3769 0.04360199</internalNodes><leafValues>-0.031430155 0.25247118</leafValues></_>
<_><internalNodes>0 -1 3770 -0.0039138794</internalNodes><leafValues>-0.21037447 0.03227301</leafValues></_>
<_><internalNodes>0 -1 3771 -0.001625061</internalNodes><leafValues>0.12423955 -0.08705662</leafValues></_>
<_><internalNodes>0 -1 3772 0.004875183</internalNodes><leafValues>-0.04904851 0.20320028</leafValues></_>
<_><internalNodes>0 -1 3773 0.0065231323</internalNodes><leafValues>-0.054016866 0.17181002</leafValues></_>
<_><internalNodes>0 -1 3774 0.00075531006</internalNodes><leafValues>-0.09221259 0.07934987</leafValues></_>
<_><internalNodes>0 -1 3775 0.0042800903</internalNodes><leafValues>-0.033341512 0.2676634</leafValues></_>
<_><internalNodes>0 -1 3776 0.0022659302</internalNodes><leafValues>0.029275091 -0.24105316</leafValues></_>
<_><internalNodes>0 -1 3777 -0.00844574</internalNodes><leafValues>-0.45016456 0.017203646</leafValues></_>
<_><internalNodes>0 -1 3778 0.0005264282</internalNodes><leafValues>-0.084760055 0.13531843</leafValues></_>
<_><internalNodes>0 -1 3779 0.025978088</internalNodes><leafValues>-0.018592896 0.36551592</leafValues></_>
<_><internalNodes>0 -1 3780 0.0079422</internalNodes><leafValues>0.03382929 -0.21063943</leafValues></_>
<_><internalNodes>0 -1 3781 0.0034103394</internalNodes><leafValues>0.013984187 -0.4905388</leafValues></_>
<_><internalNodes>0 -1 3782 -0.028129578</internalNodes><leafValues>0.33018935 -0.029337686</leafValues></_>
<_><internalNodes>0 -1 3783 -0.003227234</internalNodes><leafValues>-0.2948963 0.02312584</leafValues></_>
<_><internalNodes>0 -1 3784 -0.0047836304</internalNodes><leafValues>0.30366796 -0.02982397</leafValues></_>
<_><internalNodes>0 -1 3785 -0.0073013306</internalNodes><leafValues>-0.4551449 0.015295984</leafValues></_>
<_><internalNodes>0 -1 3786 -0.015449524</internalNodes><leafValues>-0.17320368 0.039423797</leafValues></_>
<_><internalNodes>0 -1 3787 -0.0009841919</internalNodes><leafValues>0.07829006 -0.12510088</leafValues></_>
<_><internalNodes>0 -1 3788 0.12160492</internalNodes><leafValues>0.010273057 -0.5836132</leafValues></_>
<_><internalNodes>0 -1 3789 -0.005607605</internalNodes><leafValues>-0.19551095 0.03721434</leafValues></_>
<_><internalNodes>0 -1 3790 -0.00020599365</internalNodes><leafValues>0.09018882 -0.111457445</leafValues></_>
<_><internalNodes>0 -1 3791 0.013664246</internalNodes><leafValues>-0.040624812 0.15727903</leafValues></_>
<_><internalNodes>0 -1 3792 0.0010757446</internalNodes><leafValues>-0.06615574 0.16025184</leafValues></_>
<_><internalNodes>0 -1 3793 0.0051956177</internalNodes><leafValues>0.021753162 -0.32019672</leafValues></_>
<_><internalNodes>0 -1 3794 0.0020370483</internalNodes><leafValues>-0.20490496 0.03525782</leafValues></_>
<_><internalNodes>0 -1 3795 -0.008995056</internalNodes><leafValues>0.37500316 -0.020244623</leafValues></_>
<_><internalNodes>0 -1 3796 0.0051956177</internalNodes><leafValues>0.0180486 -0.33531258</leafValues></_>
<_><internalNodes>0 -1 3797 0.04282379</internalNodes><leafValues>-0.13912998 0.07318057</leafValues></_>
<_><internalNodes>0 -1 3798 -0.006843567</internalNodes><leafValues>0.13147482 -0.0770167</leafValues></_>
<_><internalNodes>0 -1 3799 0.011329651</internalNodes><leafValues>0.01739177 -0.4196585</leafValues></_>
<_><internalNodes>0 -1 3800 -0.008216858</internalNodes><leafValues>0.23048648 -0.035025217</leafValues></_>
<_><internalNodes>0 -1 3801 -0.012199402</internalNodes><leafValues>-0.65257406 0.0117271505</leafValues></_>
<_><internalNodes>0 -1 3802 -0.0051498413</internalNodes><leafValues>-0.292832 0.028030356</leafValues></_>
<_><internalNodes>0 -1 3803 0.003501892</internalNodes><leafValues>0.029271908 -0.27258316</leafValues></_>
<_><internalNodes>0 -1 3804 -0.061820984</internalNodes><leafValues>0.5892423 -0.016612697</leafValues></_>
<_><internalNodes>0 -1 3805 -0.018058777</internalNodes><leafValues>0.17939326 -0.028867474</leafValues></_>
<_><internalNodes>0 -1 3806 0.018882751</internalNodes><leafValues>0.012720913 -0.49319252</leafValues></_>
<_><internalNodes>0 -1 3807 -0.0010299683</internalNodes><leafValues>0.24522178 -0.030731877</leafValues></_>
<_><internalNodes>0 -1 3808 0.009132385</internalNodes><leafValues>-0.047586516 0.14285986</leafValues></_>
<_><internalNodes>0 -1 3809 -0.0009384155</internalNodes><leafValues>0.1437952 -0.06510947</leafValues></_>
<_><internalNodes>0 -1 3810 -0.006248474</internalNodes><leafValues>-0.44671863 0.016487163</leafValues></_>
<_><internalNodes>0 -1 3811 0.00038909912</internalNodes><leafValues>-0.06278278 0.11867656</leafValues></_>
<_><internalNodes>0 -1 3812 0.00038909912</internalNodes><leafValues>-0.092184514 0.086205505</leafValues></_>
<_><internalNodes>0 -1 3813 0.10585785</internalNodes><leafValues>0.027785908 -0.19959399</leafValues></_>
<_><internalNodes>0 -1 3814 0.0037765503</internalNodes><leafValues>0.03719522 -0.19523075</leafValues></_>
<_><internalNodes>0 -1 3815 -0.0389328</internalNodes><leafValues>0.15652347 -0.044073947</leafValues></_>
<_><internalNodes>0 -1 3816 0.0021743774</internalNodes><leafValues>-0.060088284 0.102975614</leafValues></_>
<_><internalNodes>0 -1 3817 0.44295502</internalNodes><leafValues>-0.023301134 0.19574584</leafValues></_>
<_><internalNodes>0 -1 3818 -0.04511261</internalNodes><leafValues>0.16353492 -0.04399672</leafValues></_>
<_><internalNodes>0 -1 3819 0.00061798096</internalNodes><leafValues>-0.044197466 0.17891693</leafValues></_>
<_><internalNodes>0 -1 3820 0.0009384155</internalNodes><leafValues>-0.18449481 0.033744127</leafValues></_>
<_><internalNodes>0 -1 3821 -0.008903503</internalNodes><leafValues>0.19373704 -0.03346322</leafValues></_>
<_><internalNodes>0 -1 3822 0.11803436</internalNodes><leafValues>-0.040339965 0.1748635</leafValues></_>
<_><internalNodes>0 -1 3823 0.011512756</internalNodes><leafValues>0.041587632 -0.18314563</leafValues></_>
<_><internalNodes>0 -1 3824 0.0028152466</internalNodes><leafValues>0.02015966 -0.334581</leafValues></_>
<_><internalNodes>0 -1 3825 -0.00034332275</internalNodes><leafValues>0.121593334 -0.054041784</leafValues></_>
<_><internalNodes>0 -1 3826 0.0014877319</internalNodes><leafValues>-0.1133463 0.062399123</leafValues></_>
<_><internalNodes>0 -1 3827 -0.0032730103</internalNodes><leafValues>-0.25712067 0.028515166</leafValues></_>
<_><internalNodes>0 -1 3828 0.0029067993</internalNodes><leafValues>-0.10157621 0.06680251</leafValues></_>
<_><internalNodes>0 -1 3829 0.00048065186</internalNodes><leafValues>-0.06094412 0.14305645</leafValues></_>
<_><internalNodes>0 -1 3830 0.0043258667</internalNodes><leafValues>-0.11994639 0.06745821</leafValues></_>
<_><internalNodes>0 -1 3831 0.0031356812</internalNodes><leafValues>-0.039945334 0.184005</leafValues></_>
<_><internalNodes>0 -1 3832 -0.0060653687</internalNodes><leafValues>-0.26385537 0.027894266</leafValues></_>
<_><internalNodes>0 -1 3833 -0.024604797</internalNodes><leafValues>0.14192764 -0.054645192</leafValues></_>
<_><internalNodes>0 -1 3834 0.0129776</internalNodes><leafValues>0.036870655 -0.2232557</leafValues></_>
<_><internalNodes>0 -1 3835 0.02204132</internalNodes><leafValues>0.012163202 -0.60546535</leafValues></_>
<_><internalNodes>0 -1 3836 -0.006385803</internalNodes><leafValues>-0.4242572 0.016256362</leafValues></_>
<_><internalNodes>0 -1 3837 -0.0017623901</internalNodes><leafValues>-0.3187124 0.023884388</leafValues></_>
<_><internalNodes>0 -1 3838 0.0007095337</internalNodes><leafValues>-0.051894993 0.10873965</leafValues></_>
<_><internalNodes>0 -1 3839 0.008583069</internalNodes><leafValues>-0.07319936 0.11531201</leafValues></_>
<_><internalNodes>0 -1 3840 0.108192444</internalNodes><leafValues>0.025386175 -0.30298266</leafValues></_>
<_><internalNodes>0 -1 3841 0.0041885376</internalNodes><leafValues>0.026103059 -0.3035454</leafValues></_>
<_><internalNodes>0 -1 3842 0.03339386</internalNodes><leafValues>0.03851989 -0.19798593</leafValues></_>
<_><internalNodes>0 -1 3843 -0.001121521</internalNodes><leafValues>0.13329174 -0.043571085</leafValues></_>
<_><internalNodes>0 -1 3844 0.01096344</internalNodes><leafValues>-0.027421933 0.26207462</leafValues></_>
<_><internalNodes>0 -1 3845 -0.0020828247</internalNodes><leafValues>-0.2702451 0.03208673</leafValues></_>
<_><internalNodes>0 -1 3846 0.004463196</internalNodes><leafValues>0.022555588 -0.31857917</leafValues></_>
<_><internalNodes>0 -1 3847 0.0024032593</internalNodes><leafValues>0.01949401 -0.2782359</leafValues></_>
<_><internalNodes>0 -1 3848 0.009727478</internalNodes><leafValues>-0.041302264 0.21244812</leafValues></_>
<_><internalNodes>0 -1 3849 -0.0033187866</internalNodes><leafValues>0.14581853 -0.049911942</leafValues></_>
<_><internalNodes>0 -1 3850 -0.050056458</internalNodes><leafValues>0.30149564 -0.027937211</leafValues></_>
<_><internalNodes>0 -1 3851 -0.0029525757</internalNodes><leafValues>-0.19763424 0.029258745</leafValues></_>
<_><internalNodes>0 -1 3852 -0.017051697</internalNodes><leafValues>0.112784065 -0.06747413</leafValues></_>
<_><internalNodes>0 -1 3853 0.0005264282</internalNodes><leafValues>-0.17281933 0.038641598</leafValues></_>
<_><internalNodes>0 -1 3854 0.0025405884</internalNodes><leafValues>0.04908886 -0.14112604</leafValues></_>
<_><internalNodes>0 -1 3855 0.0033187866</internalNodes><leafValues>0.052234717 -0.1259579</leafValues></_>
<_><internalNodes>0 -1 3856 0.17287445</internalNodes><leafValues>0.041091338 -0.17669678</leafValues></_>
<_><internalNodes>0 -1 3857 -0.0046920776</internalNodes><leafValues>-0.28340858 0.022699064</leafValues></_>
<_><internalNodes>0 -1 3858 -0.013938904</internalNodes><leafValues>0.3487925 -0.019180115</leafValues></_>
<_><internalNodes>0 -1 3859 -0.002998352</internalNodes><leafValues>-0.33373764 0.019685108</leafValues></_>
<_><internalNodes>0 -1 3860 -0.00025177002</internalNodes><leafValues>-0.13119143 0.06095577</leafValues></_>
<_><internalNodes>0 -1 3861 0.002998352</internalNodes><leafValues>-0.028767642 0.2445494</leafValues></_>
<_><internalNodes>0 -1 3862 0.030006409</internalNodes><leafValues>0.018117746 -0.3214895</leafValues></_>
<_><internalNodes>0 -1 3863 -0.0039138794</internalNodes><leafValues>0.35366023 -0.022214055</leafValues></_>
<_><internalNodes>0 -1 3864 -0.010597229</internalNodes><leafValues>0.096888624 -0.07295873</leafValues></_>
<_><internalNodes>0 -1 3865 0.017829895</internalNodes><leafValues>-0.03521362 0.24647883</leafValues></_>
<_><internalNodes>0 -1 3866 0.0031356812</internalNodes><leafValues>0.023848346 -0.34305462</leafValues></_>
<_><internalNodes>0 -1 3867 0.033714294</internalNodes><leafValues>-0.029006507 0.25556868</leafValues></_>
<_><internalNodes>0 -1 3868 0.0069351196</internalNodes><leafValues>0.037836295 -0.24595053</leafValues></_>
<_><internalNodes>0 -1 3869 -0.12718964</internalNodes><leafValues>-0.5660726 0.010940293</leafValues></_>
<_><internalNodes>0 -1 3870 0.0006637573</internalNodes><leafValues>-0.07333821 0.09356281</leafValues></_>
<_><internalNodes>0 -1 3871 -0.080955505</internalNodes><leafValues>-0.19638169 0.026095064</leafValues></_>
<_><internalNodes>0 -1 3872 0.013389587</internalNodes><leafValues>-0.016308807 0.4310398</leafValues></_>
<_><internalNodes>0 -1 3873 0.010917664</internalNodes><leafValues>-0.041009158 0.20832062</leafValues></_>
<_><internalNodes>0 -1 3874 -0.0020828247</internalNodes><leafValues>-0.26718947 0.025903989</leafValues></_>
<_><internalNodes>0 -1 3875 0.072029114</internalNodes><leafValues>0.02802139 -0.21209955</leafValues></_>
<_><internalNodes>0 -1 3876 0.0018997192</internalNodes><leafValues>0.030843494 -0.21210335</leafValues></_>
<_><internalNodes>0 -1 3877 0.0055618286</internalNodes><leafValues>0.016191367 -0.37869668</leafValues></_>
<_><internalNodes>0 -1 3878 -0.0050582886</internalNodes><leafValues>0.07639619 -0.13387385</leafValues></_>
<_><internalNodes>0 -1 3879 0.013938904</internalNodes><leafValues>0.012281157 -0.5620679</leafValues></_>
<_><internalNodes>0 -1 3880 -0.0030899048</internalNodes><leafValues>-0.21106474 0.025308583</leafValues></_>
<_><internalNodes>0 -1 3881 0.01865387</internalNodes><leafValues>-0.048029006 0.17322335</leafValues></_>
<_><internalNodes>0 -1 3882 0.0022659302</internalNodes><leafValues>-0.037400547 0.18892378</leafValues></_>
<_><internalNodes>0 -1 3883 0.0031814575</internalNodes><leafValues>0.025275866 -0.20235293</leafValues></_>
<_><internalNodes>0 -1 3884 0.004142761</internalNodes><leafValues>-0.03078654 0.24039586</leafValues></_>
<_><internalNodes>0 -1 3885 -0.0021743774</internalNodes><leafValues>0.15161361 -0.046176713</leafValues></_>
<_><internalNodes>0 -1 3886 0.002632141</internalNodes><leafValues>-0.09479163 0.0717709</leafValues></_>
<_><internalNodes>0 -1 3887 -0.0031356812</internalNodes><leafValues>-0.25936177 0.027466645</leafValues></_>
<_><internalNodes>0 -1 3888 0.023414612</internalNodes><leafValues>-0.061713424 0.122063674</leafValues></_>
<_><internalNodes>0 -1 3889 -0.005012512</internalNodes><leafValues>-0.26767644 0.02056379</leafValues></_>
<_><internalNodes>0 -1 3890 0.018836975</internalNodes><leafValues>-0.063690975 0.1119395</leafValues></_>
<_><internalNodes>0 -1 3891 -0.011009216</internalNodes><leafValues>-0.46458954 0.014657232</leafValues></_>
<_><internalNodes>0 -1 3892 0.02835846</internalNodes><leafValues>-0.02638432 0.27037936</leafValues></_>
<_><internalNodes>0 -1 3893 -0.0033187866</internalNodes><leafValues>-0.09160232 0.07406729</leafValues></_>
<_><internalNodes>0 -1 3894 0.023368835</internalNodes><leafValues>-0.038888056 0.19931331</leafValues></_>
<_><internalNodes>0 -1 3895 -0.052986145</internalNodes><leafValues>-0.5973626 0.011930802</leafValues></_>
<_><internalNodes>0 -1 3896 0.023735046</internalNodes><leafValues>-0.05539398 0.16413571</leafValues></_>
<_><internalNodes>0 -1 3897 -0.0010757446</internalNodes><leafValues>-0.25271872 0.023461517</leafValues></_>
<_><internalNodes>0 -1 3898 0.040031433</internalNodes><leafValues>0.015560975 -0.3897862</leafValues></_>
<_><internalNodes>0 -1 3899 -0.004508972</internalNodes><leafValues>-0.21750923 0.030124897</leafValues></_>
<_><internalNodes>0 -1 3900 0.0075302124</internalNodes><leafValues>0.017987644 -0.40608445</leafValues></_>
<_><internalNodes>0 -1 3901 0.0029067993</internalNodes><leafValues>0.02954316 -0.26747707</leafValues></_>
<_><internalNodes>0 -1 3902 0.01650238</internalNodes><leafValues>-0.035265945 0.19766802</leafValues></_>
<_><internalNodes>0 -1 3903 -0.00038909912</internalNodes><leafValues>0.13952182 -0.03624862</leafValues></_>
<_><internalNodes>0 -1 3904 0.0061569214</internalNodes><leafValues>0.018591069 -0.32452717</leafValues></_>
<_><internalNodes>0 -1 3905 -0.00025177002</internalNodes><leafValues>-0.10626501 0.0774615</leafValues></_>
<_><internalNodes>0 -1 3906 0.0052871704</internalNodes><leafValues>0.02289724 -0.26148257</leafValues></_>
<_><internalNodes>0 -1 3907 -0.005012512</internalNodes><leafValues>0.29981107 -0.021089407</leafValues></_>
<_><internalNodes>0 -1 3908 -0.0037765503</internalNodes><leafValues>0.21031323 -0.030362988</leafValues></_>
<_><internalNodes>0 -1 3909 -0.0032730103</internalNodes><leafValues>0.06319281 -0.08296135</leafValues></_>
<_><internalNodes>0 -1 3910 0.0043258667</internalNodes><leafValues>-0.10482319 0.065685436</leafValues></_>
<_><internalNodes>0 -1 3911 0.012336731</internalNodes><leafValues>-0.0468132 0.16875939</leafValues></_>
<_><internalNodes>0 -1 3912 -0.0025863647</internalNodes><leafValues>0.19912067 -0.030350657</leafValues></_>
<_><internalNodes>0 -1 3913 0.062461853</internalNodes><leafValues>0.016425889 -0.4259349</leafValues></_>
<_><internalNodes>0 -1 3914 0.005470276</internalNodes><leafValues>0.012440791 -0.7265491</leafValues></_>
<_><internalNodes>0 -1 3915 -0.006111145</internalNodes><leafValues>-0.29631844 0.01496122</leafValues></_>
<_><internalNodes>0 -1 3916 -0.017875671</internalNodes><leafValues>0.18323192 -0.03225385</leafValues></_>
<_><internalNodes>0 -1 3917 0.028999329</internalNodes><leafValues>-0.056518584 0.11937936</leafValues></_>
<_><internalNodes>0 -1 3918 0.0034103394</internalNodes><leafValues>0.026909031 -0.22907613</leafValues></_>
<_><internalNodes>0 -1 3919 0.0013504028</internalNodes><leafValues>-0.052411582 0.12797445</leafValues></_>
<_><internalNodes>0 -1 3920 0.0071640015</internalNodes><leafValues>0.033485528 -0.2387564</leafValues></_>
<_><internalNodes>0 -1 3921 -2.2888184e-05</internalNodes><leafValues>-0.09385221 0.06475895</leafValues></_>
<_><internalNodes>0 -1 3922 -0.06649017</internalNodes><leafValues>-0.23752311 0.019231832</leafValues></_>
<_><internalNodes>0 -1 3923 0.014533997</internalNodes><leafValues>0.01991258 -0.27998444</leafValues></_>
<_><internalNodes>0 -1 3924 -0.002494812</internalNodes><leafValues>-0.1587804 0.04574809</leafValues></_>
<_><internalNodes>0 -1 3925 -0.018287659</internalNodes><leafValues>0.1615529 -0.038970396</leafValues></_>
<_><internalNodes>0 -1 3926 2.2888184e-05</internalNodes><leafValues>0.061933536 -0.0889571</leafValues></_>
<_><internalNodes>0 -1 3927 -0.0005722046</internalNodes><leafValues>0.16878818 -0.037549756</leafValues></_>
<_><internalNodes>0 -1 3928 0.006477356</internalNodes><leafValues>0.013129057 -0.45607916</leafValues></_>
<_><internalNodes>0 -1 3929 0.00034332275</internalNodes><leafValues>-0.05945164 0.13492449</leafValues></_>
<_><internalNodes>0 -1 3930 -0.0066604614</internalNodes><leafValues>-0.38321567 0.014866884</leafValues></_>
<_><internalNodes>0 -1 3931 -0.00011444092</internalNodes><leafValues>-0.089078724 0.0616635</leafValues></_>
<_><internalNodes>0 -1 3932 -0.0027236938</internalNodes><leafValues>0.21042918 -0.035279784</leafValues></_>
<_><internalNodes>0 -1 3933 0.07939911</internalNodes><leafValues>0.013625814 -0.36379737</leafValues></_>
<_><internalNodes>0 -1 3934 0.022087097</internalNodes><leafValues>0.036152698 -0.1864104</leafValues></_>
<_><internalNodes>0 -1 3935 -0.00016021729</internalNodes><leafValues>-0.07123419 0.08242305</leafValues></_>
<_><internalNodes>0 -1 3936 0.02254486</internalNodes><leafValues>0.012292436 -0.47989097</leafValues></_>
<_><internalNodes>0 -1 3937 0.0019454956</internalNodes><leafValues>-0.077408314 0.0875784</leafValues></_>
<_><internalNodes>0 -1 3938 -0.0009841919</internalNodes><leafValues>0.09307641 -0.05730185</leafValues></_>
<_><internalNodes>0 -1 3939 0.009361267</internalNodes><leafValues>-0.08399376 0.10260811</leafValues></_>
<_><internalNodes>0 -1 3940 0.004005432</internalNodes><leafValues>0.037388127 -0.15684997</leafValues></_>
<_><internalNodes>0 -1 3941 0.0017166138</internalNodes><leafValues>-0.068325154 0.10349602</leafValues></_>
<_><internalNodes>0 -1 3942 -0.013893127</internalNodes><leafValues>0.40129834 -0.016424742</leafValues></_>
<_><internalNodes>0 -1 3943 0.18875885</internalNodes><leafValues>0.013871239 -0.41849428</leafValues></_>
<_><internalNodes>0 -1 3944 -0.0061569214</internalNodes><leafValues>-0.24153405 0.025419855</leafValues></_>
<_><internalNodes>0 -1 3945 0.009590149</internalNodes><leafValues>0.022340145 -0.27913696</leafValues></_>
<_><internalNodes>0 -1 3946 0.0076675415</internalNodes><leafValues>0.009012137 -0.60083026</leafValues></_>
<_><internalNodes>0 -1 3947 0.0007095337</internalNodes><leafValues>-0.037922814 0.19684625</leafValues></_>
<_><internalNodes>0 -1 3948 -0.001991272</internalNodes><leafValues>-0.167604 0.036057547</leafValues></_>
<_><internalNodes>0 -1 3949 0.0085372925</internalNodes><leafValues>0.007834464 -0.6029262</leafValues></_>
<_><internalNodes>0 -1 3950 0.02433014</internalNodes><leafValues>-0.024961775 0.21328522</leafValues></_>
<_><internalNodes>0 -1 3951 0.08818817</internalNodes><leafValues>0.012132316 -0.54089653</leafValues></_>
<_><internalNodes>0 -1 3952 0.19155121</internalNodes><leafValues>0.041825805 -0.11940503</leafValues></_>
<_><internalNodes>0 -1 3953 0.0013046265</internalNodes><leafValues>-0.09685145 0.06330445</leafValues></_>
<_><internalNodes>0 -1 3954 0.02016449</internalNodes><leafValues>0.008434376 -0.47820014</leafValues></_>
<_><internalNodes>0 -1 3955 0.00038909912</internalNodes><leafValues>-0.04858241 0.11917575</leafValues></_>
<_><internalNodes>0 -1 3956 0.0018081665</internalNodes><leafValues>0.039414555 -0.14163668</leafValues></_>
<_><internalNodes>0 -1 3957 -0.08516693</internalNodes><leafValues>-0.55989486 0.009389811</leafValues></_>
<_><internalNodes>0 -1 3958 -0.0046920776</internalNodes><leafValues>-0.32759362 0.015467346</leafValues></_>
<_><internalNodes>0 -1 3959 -0.034858704</internalNodes><leafValues>-0.2031023 0.02881265</leafValues></_>
<_><internalNodes>0 -1 3960 -0.038154602</internalNodes><leafValues>0.13786449 -0.034921132</leafValues></_>
<_><internalNodes>0 -1 3961 -0.0017166138</internalNodes><leafValues>0.20236543 -0.02351922</leafValues></_>
<_><internalNodes>0 -1 3962 0.0008468628</internalNodes><leafValues>-0.04895541 0.14955659</leafValues></_>
<_><internalNodes>0 -1 3963 0.0018081665</internalNodes><leafValues>0.04582975 -0.14380333</leafValues></_>
<_><internalNodes>0 -1 3964 0.008125305</internalNodes><leafValues>-0.06338305 0.09170798</leafValues></_>
<_><internalNodes>0 -1 3965 -0.0025405884</internalNodes><leafValues>-0.32856953 0.019057292</leafValues></_>
<_><internalNodes>0 -1 3966 0.026390076</internalNodes><leafValues>-0.022947082 0.24664256</leafValues></_>
<_><internalNodes>0 -1 3967 -0.008491516</internalNodes><leafValues>0.28707615 -0.019413805</leafValues></_>
<_><internalNodes>0 -1 3968 0.011604309</internalNodes><leafValues>-0.007841108 0.61602</leafValues></_>
<_><internalNodes>0 -1 3969 -0.005607605</internalNodes><leafValues>-0.3998264 0.013768561</leafValues></_>
<_><internalNodes>0 -1 3970 -0.0007095337</internalNodes><leafValues>0.0890256 -0.060757823</leafValues></_>
<_><internalNodes>0 -1 3971 -0.0033187866</internalNodes><leafValues>-0.2185323 0.025673535</leafValues></_>
<_><internalNodes>0 -1 3972 0.014442444</internalNodes><leafValues>0.043307934 -0.16375208</leafValues></_>
<_><internalNodes>0 -1 3973 -0.03490448</internalNodes><leafValues>0.11883635 -0.05038101</leafValues></_>
<_><internalNodes>0 -1 3974 -0.044197083</internalNodes><leafValues>0.21582328 -0.03317783</leafValues></_>
<_><internalNodes>0 -1 3975 -0.0031814575</internalNodes><leafValues>-0.2594432 0.018637214</leafValues></_>
<_><internalNodes>0 -1 3976 -0.014305115</internalNodes><leafValues>-0.2177011 0.028485786</leafValues></_>
<_><internalNodes>0 -1 3977 0.00034332275</internalNodes><leafValues>-0.040614076 0.10322394</leafValues></_>
<_><internalNodes>0 -1 3978 -0.004234314</internalNodes><leafValues>0.18741307 -0.039628714</leafValues></_>
<_><internalNodes>0 -1 3979 0.002632141</internalNodes><leafValues>0.031594172 -0.2065851</leafValues></_>
<_><internalNodes>0 -1 3980 -0.0005722046</internalNodes><leafValues>0.10600926 -0.06711705</leafValues></_>
<_><internalNodes>0 -1 3981 -0.05898285</internalNodes><leafValues>-0.52155864 0.013310896</leafValues></_>
<_><internalNodes>0 -1 3982 0.0048294067</internalNodes><leafValues>0.01165333 -0.38306</leafValues></_>
<_><internalNodes>0 -1 3983 0.04827118</internalNodes><leafValues>-0.043135665 0.14243333</leafValues></_>
<_><internalNodes>0 -1 3984 -0.013801575</internalNodes><leafValues>-0.28173482 0.019472135</leafValues></_>
<_><internalNodes>0 -1 3985 0.025932312</internalNodes><leafValues>-0.019693585 0.26201072</leafValues></_>
<_><internalNodes>0 -1 3986 0.008216858</internalNodes><leafValues>0.036433626 -0.17047065</leafValues></_>
<_><internalNodes>0 -1 3987 -0.010139465</internalNodes><leafValues>-0.14312254 0.03655047</leafValues></_>
<_><internalNodes>0 -1 3988 -0.007575989</internalNodes><leafValues>0.19654126 -0.024036435</leafValues></_>
<_><internalNodes>0 -1 3989 -0.012565613</internalNodes><leafValues>-0.39363772 0.01532974</leafValues></_>
<_><internalNodes>0 -1 3990 0.0018539429</internalNodes><leafValues>-0.03960316 0.16659549</leafValues></_>
<_><internalNodes>0 -1 3991 0.018699646</internalNodes><leafValues>0.011786698 -0.48201275</leafValues></_>
<_><internalNodes>0 -1 3992 0.010871887</internalNodes><leafValues>0.015186602 -0.41096413</leafValues></_>
<_><internalNodes>0 -1 3993 -0.002357483</internalNodes><leafValues>-0.10969798 0.0555977</leafValues></_>
<_><internalNodes>0 -1 3994 6.866455e-05</internalNodes><leafValues>0.041814644 -0.15677765</leafValues></_>
<_><internalNodes>0 -1 3995 -0.0051498413</internalNodes><leafValues>0.17110142 -0.03430666</leafValues></_>
<_><internalNodes>0 -1 3996 0.026390076</internalNodes><leafValues>-0.034007777 0.18090688</leafValues></_>
<_><internalNodes>0 -1 3997 -0.003364563</internalNodes><leafValues>0.07508968 -0.06090841</leafValues></_>
<_><internalNodes>0 -1 3998 0.14696503</internalNodes><leafValues>-0.02688548 0.19408631</leafValues></_>
<_><internalNodes>0 -1 3999 -0.0035934448</internalNodes><leafValues>-0.26254034 0.020336442</leafValues></_>
<_><internalNodes>0 -1 4000 -0.024742126</internalNodes><leafValues>0.047891825 -0.10672397</leafValues></_>
<_><internalNodes>0 -1 4001 0.0029525757</internalNodes><leafValues>-0.03260769 0.24061781</leafValues></_>
<_><internalNodes>0 -1 4002 0.026802063</internalNodes><leafValues>0.017230134 -0.3690589</leafValues></_>
<_><internalNodes>0 -1 4003 0.053077698</internalNodes><leafValues>-0.025474325 0.22778185</leafValues></_>
<_><internalNodes>0 -1 4004 -0.0002975464</internalNodes><leafValues>0.097231396 -0.03825456</leafValues></_>
<_><internalNodes>0 -1 4005 -0.01650238</internalNodes><leafValues>0.14412418 -0.037987426</leafValues></_>
<_><internalNodes>0 -1 4006 0.001121521</internalNodes><leafValues>-0.05093444 0.121466495</leafValues></_>
<_><internalNodes>0 -1 4007 -0.0078048706</internalNodes><leafValues>-0.19227418 0.02865032</leafValues></_>
<_><internalNodes>0 -1 4008 0.028678894</internalNodes><leafValues>-0.11528385 0.046469342</leafValues></_>
<_><internalNodes>0 -1 4009 -0.0074386597</internalNodes><leafValues>-0.36930993 0.016590696</leafValues></_>
<_><internalNodes>0 -1 4010 -0.054634094</internalNodes><leafValues>-0.5018733 0.01270193</leafValues></_>
<_><internalNodes>0 -1 4011 0.012702942</internalNodes><leafValues>-0.01848089 0.35858548</leafValues></_>
<_><internalNodes>0 -1 4012 -0.0107803345</internalNodes><leafValues>0.15754004 -0.04954816</leafValues></_>
<_><internalNodes>0 -1 4013 0.00034332275</internalNodes><leafValues>0.08001091 -0.06686955</leafValues></_>
<_><internalNodes>0 -1 4014 0.0073013306</internalNodes><leafValues>0.02315344 -0.27972975</leafValues></_>
<_><internalNodes>0 -1 4015 0.010139465</internalNodes><leafValues>-0.015472341 0.39309707</leafValues></_>
<_><internalNodes>0 -1 4016 0.0008010864</internalNodes><leafValues>-0.07726127 0.049185716</leafValues></_>
<_><internalNodes>0 -1 4017 0.0035476685</internalNodes><leafValues>-0.030332489 0.14160809</leafValues></_>
<_><internalNodes>0 -1 4018 -0.021629333</internalNodes><leafValues>-0.39117414 0.015322997</leafValues></_>
<_><internalNodes>0 -1 4019 -0.0015792847</internalNodes><leafValues>-0.1426505 0.04155435</leafValues></_>
<_><internalNodes>0 -1 4020 0.004875183</internalNodes><leafValues>-0.058244597 0.10694955</leafValues></_>
<_><internalNodes>0 -1 4021 0.019065857</internalNodes><leafValues>-0.046581764 0.113498434</leafValues></_>
<_><internalNodes>0 -1 4022 0.062461853</internalNodes><leafValues>0.0118381595 -0.57035375</leafValues></_>
<_><internalNodes>0 -1 4023 0.03792572</internalNodes><leafValues>-0.06139714 0.115921475</leafValues></_>
<_><internalNodes>0 -1 4024 0.023460388</internalNodes><leafValues>0.015429982 -0.44216216</leafValues></_>
<_><internalNodes>0 -1 4025 -0.006614685</internalNodes><leafValues>-0.11052558 0.046902437</leafValues></_>
<_><internalNodes>0 -1 4026 0.005470276</internalNodes><leafValues>-0.038751535 0.14199741</leafValues></_>
<_><internalNodes>0 -1 4027 0.0014419556</internalNodes><leafValues>-0.051926933 0.10146584</leafValues></_>
<_><internalNodes>0 -1 4028 -0.0015335083</internalNodes><leafValues>0.09466187 -0.060185425</leafValues></_>
<_><internalNodes>0 -1 4029 0.0011672974</internalNodes><leafValues>-0.053856555 0.080228485</leafValues></_>
<_><internalNodes>0 -1 4030 0.00945282</internalNodes><leafValues>0.044568043 -0.1427615</leafValues></_>
<_><internalNodes>0 -1 4031 0.0024032593</internalNodes><leafValues>0.030666368 -0.19892941</leafValues></_>
<_><internalNodes>0 -1 4032 6.866455e-05</internalNodes><leafValues>0.042940278 -0.10905041</leafValues></_>
<_><internalNodes>0 -1 4033 0.012794495</internalNodes><leafValues>-0.020766137 0.28770185</leafValues></_>
<_><internalNodes>0 -1 4034 0.00048065186</internalNodes><leafValues>0.07158561 -0.07494682</leafValues></_>
<_><internalNodes>0 -1 4035 0.003227234</internalNodes><leafValues>0.03488786 -0.13610843</leafValues></_>
<_><internalNodes>0 -1 4036 0.0051956177</internalNodes><leafValues>0.01729918 -0.31224835</leafValues></_>
<_><internalNodes>0 -1 4037 0.00011444092</internalNodes><leafValues>-0.20070992 0.03236757</leafValues></_>
<_><internalNodes>0 -1 4038 0.001121521</internalNodes><leafValues>-0.08028219 0.088233195</leafValues></_>
<_><internalNodes>0 -1 4039 0.015312195</internalNodes><leafValues>0.021831194 -0.25742438</leafValues></_>
<_><internalNodes>0 -1 4040 -0.0022201538</internalNodes><leafValues>0.1293062 -0.04520538</leafValues></_>
<_><internalNodes>0 -1 4041 0.0031814575</internalNodes><leafValues>0.019910734 -0.2916307</leafValues></_>
<_><internalNodes>0 -1 4042 -0.025428772</internalNodes><leafValues>0.26008517 -0.021666687</leafValues></_>
<_><internalNodes>0 -1 4043 0.04575348</internalNodes><leafValues>-0.018873494 0.2894819</leafValues></_>
<_><internalNodes>0 -1 4044 -0.0026779175</internalNodes><leafValues>-0.13090026 0.04447807</leafValues></_>
<_><internalNodes>0 -1 4045 0.09889984</internalNodes><leafValues>0.0112947915 -0.48449358</leafValues></_>
<_><internalNodes>0 -1 4046 -0.0018997192</internalNodes><leafValues>-0.29485318 0.020612847</leafValues></_>
<_><internalNodes>0 -1 4047 -0.03980255</internalNodes><leafValues>0.245984 -0.025440874</leafValues></_>
<_><internalNodes>0 -1 4048 -0.004463196</internalNodes><leafValues>-0.325467 0.019441834</leafValues></_>
<_><internalNodes>0 -1 4049 0.013114929</internalNodes><leafValues>0.056430355 -0.12463624</leafValues></_>
<_><internalNodes>0 -1 4050 0.0019454956</internalNodes><leafValues>-0.070073634 0.07023331</leafValues></_>
<_><internalNodes>0 -1 4051 -0.008125305</internalNodes><leafValues>0.3528361 -0.016582893</leafValues></_>
<_><internalNodes>0 -1 4052 0.0025405884</internalNodes><leafValues>0.032221843 -0.15777218</leafValues></_>
<_><internalNodes>0 -1 4053 -0.005378723</internalNodes><leafValues>-0.38139257 0.016148414</leafValues></_>
<_><internalNodes>0 -1 4054 -0.022132874</internalNodes><leafValues>0.24880339 -0.021513637</leafValues></_>
<_><internalNodes>0 -1 4055 -0.017417908</internalNodes><leafValues>-0.38061318 0.015492467</leafValues></_>
<_><internalNodes>0 -1 4056 -0.0017166138</internalNodes><leafValues>0.2125481 -0.030942282</leafValues></_>
<_><internalNodes>0 -1 4057 -0.002861023</internalNodes><leafValues>0.14919467 -0.031814136</leafValues></_>
<_><internalNodes>0 -1 4058 -0.0028152466</internalNodes><leafValues>-0.19747151 0.02006616</leafValues></_>
<_><internalNodes>0 -1 4059 0.002998352</internalNodes><leafValues>-0.10686948 0.053245854</leafValues></_>
<_><internalNodes>0 -1 4060 0.0031814575</internalNodes><leafValues>0.018544713 -0.24343695</leafValues></_>
<_><internalNodes>0 -1 4061 -0.008903503</internalNodes><leafValues>0.26312718 -0.01753716</leafValues></_>
<_><internalNodes>0 -1 4062 0.005470276</internalNodes><leafValues>0.027029058 -0.18522613</leafValues></_>
<_><internalNodes>0 -1 4063 -0.003364563</internalNodes><leafValues>-0.2354006 0.023647381</leafValues></_>
<_><internalNodes>0 -1 4064 0.040534973</internalNodes><leafValues>-0.018893296 0.24496678</leafValues></_>
<_><internalNodes>0 -1 4065 0.0015335083</internalNodes><leafValues>-0.11349486 0.07013996</leafValues></_>
<_><internalNodes>0 -1 4066 0.005470276</internalNodes><leafValues>-0.015880464 0.34818727</leafValues></_>
<_><internalNodes>0 -1 4067 0.0026779175</internalNodes><leafValues>0.016219303 -0.35141614</leafValues></_>
<_><internalNodes>0 -1 4068 -0.00038909912</internalNodes><leafValues>0.099984 -0.05065109</leafValues></_>
<_><internalNodes>0 -1 4069 -0.0029525757</internalNodes><leafValues>0.14663962 -0.038551494</leafValues></_>
<_><internalNodes>0 -1 4070 -0.0047836304</internalNodes><leafValues>-0.09563886 0.06399744</leafValues></_>
<_><internalNodes>0 -1 4071 0.0068893433</internalNodes><leafValues>-0.0519384 0.13376732</leafValues></_>
<_><internalNodes>0 -1 4072 -0.005332947</internalNodes><leafValues>-0.597825 0.011457651</leafValues></_>
<_><internalNodes>0 -1 4073 0.00038909912</internalNodes><leafValues>-0.04939983 0.14975794</leafValues></_>
<_><internalNodes>0 -1 4074 0.018882751</internalNodes><leafValues>0.018384812 -0.4101781</leafValues></_>
<_><internalNodes>0 -1 4075 0.0022201538</internalNodes><leafValues>0.031984296 -0.16355768</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>361</maxWeakCount><stageThreshold>-2.5834074</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 4076 -0.026481628</internalNodes><leafValues>0.18277681 -0.2412993</leafValues></_>
<_><internalNodes>0 -1 4077 -0.01146698</internalNodes><leafValues>0.19255985 -0.20874049</leafValues></_>
<_><internalNodes>0 -1 4078 0.00894928</internalNodes><leafValues>-0.21456052 0.17399439</leafValues></_>
<_><internalNodes>0 -1 4079 0.017326355</internalNodes><leafValues>-0.1733037 0.17814481</leafValues></_>
<_><internalNodes>0 -1 4080 -0.018791199</internalNodes><leafValues>0.14621042 -0.19731078</leafValues></_>
<_><internalNodes>0 -1 4081 -0.0025405884</internalNodes><leafValues>0.12357033 -0.19636354</leafValues></_>
<_><internalNodes>0 -1 4082 -0.0018539429</internalNodes><leafValues>0.27246425 -0.09375037</leafValues></_>
<_><internalNodes>0 -1 4083 0.005332947</internalNodes><leafValues>-0.18954325 0.14545773</leafValues></_>
<_><internalNodes>0 -1 4084 0.002128601</internalNodes><leafValues>-0.32122752 0.07657051</leafValues></_>
<_><internalNodes>0 -1 4085 0.03769684</internalNodes><leafValues>0.053013362 -0.35115135</leafValues></_>
<_><internalNodes>0 -1 4086 0.007713318</internalNodes><leafValues>-0.20786297 0.08201955</leafValues></_>
<_><internalNodes>0 -1 4087 0.0018539429</internalNodes><leafValues>-0.11563389 0.13938749</leafValues></_>
<_><internalNodes>0 -1 4088 0.0009384155</internalNodes><leafValues>-0.124389015 0.08072423</leafValues></_>
<_><internalNodes>0 -1 4089 -0.04080963</internalNodes><leafValues>0.17342672 -0.06930823</leafValues></_>
<_><internalNodes>0 -1 4090 0.0041885376</internalNodes><leafValues>-0.092483014 0.1407401</leafValues></_>
<_><internalNodes>0 -1 4091 0.0050582886</internalNodes><leafValues>-0.052334502 0.2657473</leafValues></_>
<_><internalNodes>0 -1 4092 -0.03527069</internalNodes><leafValues>0.17558402 -0.06481886</leafValues></_>
<_><internalNodes>0 -1 4093 -0.0075302124</internalNodes><leafValues>0.23463301 -0.042691804</leafValues></_>
<_><internalNodes>0 -1 4094 -0.007713318</internalNodes><leafValues>0.10516692 -0.114599966</leafValues></_>
<_><internalNodes>0 -1 4095 0.0009384155</internalNodes><leafValues>-0.14143716 0.11361514</leafValues></_>
<_><internalNodes>0 -1 4096 -0.005470276</internalNodes><leafValues>-0.318639 0.05359344</leafValues></_>
<_><internalNodes>0 -1 4097 -0.0035476685</internalNodes><leafValues>-0.2182854 0.046247862</leafValues></_>
<_><internalNodes>0 -1 4098 -0.0013504028</internalNodes><leafValues>0.17102717 -0.063903704</leafValues></_>
<_><internalNodes>0 -1 4099 0.006843567</internalNodes><leafValues>0.020206982 -0.5080627</leafValues></_>
<_><internalNodes>0 -1 4100 0.0039138794</internalNodes><leafValues>0.032910883 -0.32134858</leafValues></_>
<_><internalNodes>0 -1 4101 -0.07482147</internalNodes><leafValues>-0.36579648 0.03316978</leafValues></_>
<_><internalNodes>0 -1 4102 0.0021743774</internalNodes><leafValues>-0.26037684 0.037769128</leafValues></_>
<_><internalNodes>0 -1 4103 -0.0050582886</internalNodes><leafValues>-0.2931947 0.042104863</leafValues></_>
<_><internalNodes>0 -1 4104 -0.00020599365</internalNodes><leafValues>0.057569176 -0.20821974</leafValues></_>
<_><internalNodes>0 -1 4105 0.0035476685</internalNodes><leafValues>0.02919226 -0.41868</leafValues></_>
<_><internalNodes>0 -1 4106 -0.0004348755</internalNodes><leafValues>0.1757615 -0.05061934</leafValues></_>
<_><internalNodes>0 -1 4107 0.008399963</internalNodes><leafValues>0.033109896 -0.32659206</leafValues></_>
<_><internalNodes>0 -1 4108 0.0107803345</internalNodes><leafValues>0.028551526 -0.32993215</leafValues></_>
<_><internalNodes>0 -1 4109 0.005104065</internalNodes><leafValues>0.018766003 -0.5094797</leafValues></_>
<_><internalNodes>0 -1 4110 0.00038909912</internalNodes><leafValues>-0.119419485 0.07833971</leafValues></_>
<_><internalNodes>0 -1 4111 -0.0078048706</internalNodes><leafValues>-0.27133563 0.04570208</leafValues></_>
<_><internalNodes>0 -1 4112 0.0013504028</internalNodes><leafValues>-0.13233306 0.07335405</leafValues></_>
<_><internalNodes>0 -1 4113 0.111076355</internalNodes><leafValues>0.024918243 -0.4495844</leafValues></_>
<_><internalNodes>0 -1 4114 0.018013</internalNodes><leafValues>-0.05099601 0.15545803</leafValues></_>
<_><internalNodes>0 -1 4115 -0.010734558</internalNodes><leafValues>-0.24392547 0.030067312</leafValues></_>
<_><internalNodes>0 -1 4116 -0.0031814575</internalNodes><leafValues>-0.2864738 0.02353574</leafValues></_>
<_><internalNodes>0 -1 4117 -0.010139465</internalNodes><leafValues>0.20285136 -0.0537111</leafValues></_>
<_><internalNodes>0 -1 4118 0.005332947</internalNodes><leafValues>-0.06295415 0.15281639</leafValues></_>
<_><internalNodes>0 -1 4119 0.0029525757</internalNodes><leafValues>-0.08083286 0.10875622</leafValues></_>
<_><internalNodes>0 -1 4120 0.006111145</internalNodes><leafValues>-0.06422717 0.17190064</leafValues></_>
<_><internalNodes>0 -1 4121 -0.001121521</internalNodes><leafValues>-0.4034406 0.02902777</leafValues></_>
<_><internalNodes>0 -1 4122 0.17818451</internalNodes><leafValues>0.026064426 -0.41524872</leafValues></_>
<_><internalNodes>0 -1 4123 -0.001121521</internalNodes><leafValues>0.11778698 -0.086481474</leafValues></_>
<_><internalNodes>0 -1 4124 -0.0013504028</internalNodes><leafValues>0.13778459 -0.08395041</leafValues></_>
<_><internalNodes>0 -1 4125 0.04094696</internalNodes><leafValues>-0.1458859 0.05825363</leafValues></_>
<_><internalNodes>0 -1 4126 -0.0025405884</internalNodes><leafValues>0.22188996 -0.03386246</leafValues></_>
<_><internalNodes>0 -1 4127 0.11551666</internalNodes><leafValues>0.02541411 -0.35588372</leafValues></_>
<_><internalNodes>0 -1 4128 0.09075165</internalNodes><leafValues>0.021030065 -0.39835423</leafValues></_>
<_><internalNodes>0 -1 4129 0.0051956177</internalNodes><leafValues>-0.09022529 0.09259874</leafValues></_>
<_><internalNodes>0 -1 4130 -0.006477356</internalNodes><leafValues>-0.5700533 0.015900157</leafValues></_>
<_><internalNodes>0 -1 4131 0.022956848</internalNodes><leafValues>0.024551881 -0.29883835</leafValues></_>
<_><internalNodes>0 -1 4132 0.008308411</internalNodes><leafValues>0.04622441 -0.20044075</leafValues></_>
<_><internalNodes>0 -1 4133 -0.022773743</internalNodes><leafValues>0.29221225 -0.030019863</leafValues></_>
<_><internalNodes>0 -1 4134 0.008628845</internalNodes><leafValues>0.027136082 -0.33746165</leafValues></_>
<_><internalNodes>0 -1 4135 -0.003730774</internalNodes><leafValues>-0.3186709 0.028456943</leafValues></_>
<_><internalNodes>0 -1 4136 -0.015312195</internalNodes><leafValues>0.20381363 -0.044125237</leafValues></_>
<_><internalNodes>0 -1 4137 0.0005264282</internalNodes><leafValues>-0.18856196 0.046263818</leafValues></_>
<_><internalNodes>0 -1 4138 0.010231018</internalNodes><leafValues>0.02577162 -0.2728469</leafValues></_>
<_><internalNodes>0 -1 4139 0.0017166138</internalNodes><leafValues>-0.08196928 0.13120325</leafValues></_>
<_><internalNodes>0 -1 4140 -2.2888184e-05</internalNodes><leafValues>-0.10205343 0.07177582</leafValues></_>
<_><internalNodes>0 -1 4141 -0.005470276</internalNodes><leafValues>-0.60416263 0.010876703</leafValues></_>
<_><internalNodes>0 -1 4142 0.0068893433</internalNodes><leafValues>0.014340799 -0.55215156</leafValues></_>
<_><internalNodes>0 -1 4143 0.007987976</internalNodes><leafValues>0.016876142 -0.34906048</leafValues></_>
<_><internalNodes>0 -1 4144 0.03476715</internalNodes><leafValues>-0.02416839 0.39176157</leafValues></_>
<_><internalNodes>0 -1 4145 0.0038223267</internalNodes><leafValues>0.012940442 -0.46348354</leafValues></_>
<_><internalNodes>0 -1 4146 0.00061798096</internalNodes><leafValues>-0.11017426 0.05271059</leafValues></_>
<_><internalNodes>0 -1 4147 0.020896912</internalNodes><leafValues>-0.024824766 0.3713459</leafValues></_>
<_><internalNodes>0 -1 4148 -0.0024032593</internalNodes><leafValues>0.13560644 -0.057566125</leafValues></_>
<_><internalNodes>0 -1 4149 -0.010322571</internalNodes><leafValues>0.28387156 -0.029374665</leafValues></_>
<_><internalNodes>0 -1 4150 -0.0018081665</internalNodes><leafValues>-0.19069862 0.049968295</leafValues></_>
<_><internalNodes>0 -1 4151 -0.001625061</internalNodes><leafValues>0.10513683 -0.08674737</leafValues></_>
<_><internalNodes>0 -1 4152 -0.0027236938</internalNodes><leafValues>-0.19148375 0.04010171</leafValues></_>
<_><internalNodes>0 -1 4153 -0.0049209595</internalNodes><leafValues>0.07268046 -0.08314696</leafValues></_>
<_><internalNodes>0 -1 4154 -0.005104065</internalNodes><leafValues>-0.34616405 0.019645505</leafValues></_>
<_><internalNodes>0 -1 4155 0.0024490356</internalNodes><leafValues>0.06321602 -0.092913635</leafValues></_>
<_><internalNodes>0 -1 4156 0.0015792847</internalNodes><leafValues>-0.07167737 0.14339069</leafValues></_>
<_><internalNodes>0 -1 4157 -0.012336731</internalNodes><leafValues>0.18315738 -0.04901981</leafValues></_>
<_><internalNodes>0 -1 4158 -0.05646515</internalNodes><leafValues>-0.41431642 0.018005539</leafValues></_>
<_><internalNodes>0 -1 4159 0.0024032593</internalNodes><leafValues>0.02247501 -0.3488484</leafValues></_>
<_><internalNodes>0 -1 4160 -0.0018539429</internalNodes><leafValues>0.16575192 -0.061206024</leafValues></_>
<_><internalNodes>0 -1 4161 -0.005973816</internalNodes><leafValues>-0.39885983 0.018030772</leafValues></_>
<_><internalNodes>0 -1 4162 0.003501892</internalNodes><leafValues>0.019146197 -0.27093056</leafValues></_>
<_><internalNodes>0 -1 4163 -0.0075302124</internalNodes><leafValues>-0.30860952 0.03029197</leafValues></_>
<_><internalNodes>0 -1 4164 -0.009223938</internalNodes><leafValues>0.09351727 -0.07219471</leafValues></_>
<_><internalNodes>0 -1 4165 -0.002357483</internalNodes><leafValues>0.24425313 -0.036866892</leafValues></_>
<_><internalNodes>0 -1 4166 -0.0029067993</internalNodes><leafValues>-0.34222573 0.018384932</leafValues></_>
<_><internalNodes>0 -1 4167 0.004875183</internalNodes><leafValues>0.035297543 -0.22294396</leafValues></_>
<_><internalNodes>0 -1 4168 -0.008262634</internalNodes><leafValues>0.19663854 -0.036466923</leafValues></_>
<_><internalNodes>0 -1 4169 0.0061569214</internalNodes><leafValues>-0.10814094 0.065117076</leafValues></_>
<_><internalNodes>0 -1 4170 -0.02318573</internalNodes><leafValues>0.27273738 -0.032239687</leafValues></_>
<_><internalNodes>0 -1 4171 -0.01714325</internalNodes><leafValues>-0.2739402 0.025973657</leafValues></_>
<_><internalNodes>0 -1 4172 0.072029114</internalNodes><leafValues>0.022810612 -0.27831</leafValues></_>
<_><internalNodes>0 -1 4173 0.0010299683</internalNodes><leafValues>-0.059291475 0.13294622</leafValues></_>
<_><internalNodes>0 -1 4174 0.0013961792</internalNodes><leafValues>-0.032234397 0.15501256</leafValues></_>
<_><internalNodes>0 -1 4175 0.014945984</internalNodes><leafValues>0.0449892 -0.17807811</leafValues></_>
<_><internalNodes>0 -1 4176 0.0037765503</internalNodes><leafValues>-0.0377484 0.21710926</leafValues></_>
<_><internalNodes>0 -1 4177 0.006477356</internalNodes><leafValues>0.030487923 -0.22446007</leafValues></_>
<_><internalNodes>0 -1 4178 -0.004142761</internalNodes><leafValues>-0.26900905 0.02144788</leafValues></_>
<_><internalNodes>0 -1 4179 -0.011558533</internalNodes><leafValues>0.21511996 -0.032580428</leafValues></_>
<_><internalNodes>0 -1 4180 0.0015792847</internalNodes><leafValues>0.036074016 -0.18690746</leafValues></_>
<_><internalNodes>0 -1 4181 0.0050582886</internalNodes><leafValues>0.018940879 -0.37990603</leafValues></_>
<_><internalNodes>0 -1 4182 -0.00038909912</internalNodes><leafValues>0.13573055 -0.05213492</leafValues></_>
<_><internalNodes>0 -1 4183 -0.10686493</internalNodes><leafValues>0.25153688 -0.028190872</leafValues></_>
<_><internalNodes>0 -1 4184 -0.0041885376</internalNodes><leafValues>-0.22336935 0.04520215</leafValues></_>
<_><internalNodes>0 -1 4185 -0.038978577</internalNodes><leafValues>0.43527475 -0.020940308</leafValues></_>
<_><internalNodes>0 -1 4186 -0.0023117065</internalNodes><leafValues>-0.28254044 0.024200657</leafValues></_>
<_><internalNodes>0 -1 4187 0.014030457</internalNodes><leafValues>-0.10904548 0.06524749</leafValues></_>
<_><internalNodes>0 -1 4188 -0.011924744</internalNodes><leafValues>0.23478197 -0.03388615</leafValues></_>
<_><internalNodes>0 -1 4189 0.07523346</internalNodes><leafValues>-0.031127553 0.20124437</leafValues></_>
<_><internalNodes>0 -1 4190 0.017692566</internalNodes><leafValues>-0.036169924 0.18873073</leafValues></_>
<_><internalNodes>0 -1 4191 0.008674622</internalNodes><leafValues>-0.046582855 0.19295801</leafValues></_>
<_><internalNodes>0 -1 4192 0.024147034</internalNodes><leafValues>0.03532329 -0.21294102</leafValues></_>
<_><internalNodes>0 -1 4193 0.014945984</internalNodes><leafValues>-0.07797741 0.10863264</leafValues></_>
<_><internalNodes>0 -1 4194 0.006111145</internalNodes><leafValues>-0.055983655 0.15295488</leafValues></_>
<_><internalNodes>0 -1 4195 0.2508316</internalNodes><leafValues>0.011832962 -0.57066715</leafValues></_>
<_><internalNodes>0 -1 4196 -0.014167786</internalNodes><leafValues>-0.27814782 0.020533396</leafValues></_>
<_><internalNodes>0 -1 4197 -0.024421692</internalNodes><leafValues>0.19512556 -0.037248295</leafValues></_>
<_><internalNodes>0 -1 4198 0.0031356812</internalNodes><leafValues>0.038678356 -0.21143048</leafValues></_>
<_><internalNodes>0 -1 4199 0.0018539429</internalNodes><leafValues>-0.10907582 0.07189271</leafValues></_>
<_><internalNodes>0 -1 4200 -0.039848328</internalNodes><leafValues>0.16484806 -0.035178203</leafValues></_>
<_><internalNodes>0 -1 4201 -0.0062942505</internalNodes><leafValues>-0.2438225 0.031032452</leafValues></_>
<_><internalNodes>0 -1 4202 0.0015335083</internalNodes><leafValues>-0.12120209 0.059551127</leafValues></_>
<_><internalNodes>0 -1 4203 0.0019454956</internalNodes><leafValues>-0.038219944 0.18382235</leafValues></_>
<_><internalNodes>0 -1 4204 0.016090393</internalNodes><leafValues>0.031054214 -0.27720785</leafValues></_>
<_><internalNodes>0 -1 4205 0.060951233</internalNodes><leafValues>0.02433223 -0.3679246</leafValues></_>
<_><internalNodes>0 -1 4206 0.04685211</internalNodes><leafValues>-0.02876577 0.286496</leafValues></_>
<_><internalNodes>0 -1 4207 -0.011146545</internalNodes><leafValues>-0.3000171 0.022835298</leafValues></_>
<_><internalNodes>0 -1 4208 0.0027236938</internalNodes><leafValues>0.022449147 -0.27476552</leafValues></_>
<_><internalNodes>0 -1 4209 -0.00025177002</internalNodes><leafValues>0.052625947 -0.13216427</leafValues></_>
<_><internalNodes>0 -1 4210 -0.0054244995</internalNodes><leafValues>0.3044871 -0.02618238</leafValues></_>
<_><internalNodes>0 -1 4211 -0.0029067993</internalNodes><leafValues>-0.25245166 0.03700096</leafValues></_>
<_><internalNodes>0 -1 4212 0.011558533</internalNodes><leafValues>0.017911706 -0.38517952</leafValues></_>
<_><internalNodes>0 -1 4213 0.0060195923</internalNodes><leafValues>-0.066007935 0.0855809</leafValues></_>
<_><internalNodes>0 -1 4214 0.0010757446</internalNodes><leafValues>-0.060897183 0.11851685</leafValues></_>
<_><internalNodes>0 -1 4215 -0.00048065186</internalNodes><leafValues>0.11748902 -0.055220056</leafValues></_>
<_><internalNodes>0 -1 4216 -0.0021743774</internalNodes><leafValues>-0.215757 0.035163473</leafValues></_>
<_><internalNodes>0 -1 4217 -0.0015335083</internalNodes><leafValues>-0.24388218 0.026072228</leafValues></_>
<_><internalNodes>0 -1 4218 -0.02318573</internalNodes><leafValues>-0.32160202 0.024456576</leafValues></_>
<_><internalNodes>0 -1 4219 0.2479477</internalNodes><leafValues>0.012425809 -0.48453158</leafValues></_>
<_><internalNodes>0 -1 4220 0.0018539429</internalNodes><leafValues>-0.048861016 0.15036102</leafValues></_>
<_><internalNodes>0 -1 4221 0.0043258667</internalNodes><leafValues>0.06685697 -0.119597465</leafValues></_>
<_><internalNodes>0 -1 4222 -0.0143966675</internalNodes><leafValues>0.17960927 -0.030853638</leafValues></_>
<_><internalNodes>0 -1 4223 -0.0060653687</internalNodes><leafValues>-0.33536342 0.018709047</leafValues></_>
<_><internalNodes>0 -1 4224 -0.00945282</internalNodes><leafValues>0.19461492 -0.044865366</leafValues></_>
<_><internalNodes>0 -1 4225 0.015769958</internalNodes><leafValues>-0.028596243 0.21706952</leafValues></_>
<_><internalNodes>0 -1 4226 0.003364563</internalNodes><leafValues>0.01916839 -0.338867</leafValues></_>
<_><internalNodes>0 -1 4227 0.001991272</internalNodes><leafValues>-0.07554506 0.07866663</leafValues></_>
<_><internalNodes>0 -1 4228 -0.0068893433</internalNodes><leafValues>-0.28885683 0.023714889</leafValues></_>
<_><internalNodes>0 -1 4229 -0.0077590942</internalNodes><leafValues>-0.5543026 0.010826839</leafValues></_>
<_><internalNodes>0 -1 4230 -0.17671967</internalNodes><leafValues>-0.4813093 0.010275803</leafValues></_>
<_><internalNodes>0 -1 4231 -0.00089263916</internalNodes><leafValues>0.06732836 -0.08305367</leafValues></_>
<_><internalNodes>0 -1 4232 -0.14948273</internalNodes><leafValues>-0.2228977 0.02365341</leafValues></_>
<_><internalNodes>0 -1 4233 -0.0006637573</internalNodes><leafValues>0.10787707 -0.06640048</leafValues></_>
<_><internalNodes>0 -1 4234 0.007713318</internalNodes><leafValues>0.025188392 -0.3591188</leafValues></_>
<_><internalNodes>0 -1 4235 0.0010299683</internalNodes><leafValues>0.023307849 -0.23182274</leafValues></_>
<_><internalNodes>0 -1 4236 -0.07683563</internalNodes><leafValues>-0.56594473 0.010808439</leafValues></_>
<_><internalNodes>0 -1 4237 0.0043258667</internalNodes><leafValues>-0.056873 0.12729593</leafValues></_>
<_><internalNodes>0 -1 4238 -0.029457092</internalNodes><leafValues>0.37562105 -0.017932838</leafValues></_>
<_><internalNodes>0 -1 4239 -0.0050582886</internalNodes><leafValues>0.22997923 -0.02335674</leafValues></_>
<_><internalNodes>0 -1 4240 -0.0154953</internalNodes><leafValues>0.22504903 -0.026012842</leafValues></_>
<_><internalNodes>0 -1 4241 -0.00016021729</internalNodes><leafValues>-0.07654294 0.08005333</leafValues></_>
<_><internalNodes>0 -1 4242 -0.0049209595</internalNodes><leafValues>0.11470473 -0.05835966</leafValues></_>
<_><internalNodes>0 -1 4243 0.0061569214</internalNodes><leafValues>0.02054039 -0.3171102</leafValues></_>
<_><internalNodes>0 -1 4244 -0.0006637573</internalNodes><leafValues>0.07329497 -0.07996379</leafValues></_>
<_><internalNodes>0 -1 4245 -0.0014419556</internalNodes><leafValues>0.09086745 -0.06698879</leafValues></_>
<_><internalNodes>0 -1 4246 0.0037765503</internalNodes><leafValues>-0.17949113 0.037275407</leafValues></_>
<_><internalNodes>0 -1 4247 -0.0014877319</internalNodes><leafValues>0.038755074 -0.15787502</leafValues></_>
<_><internalNodes>0 -1 4248 0.014533997</internalNodes><leafValues>0.013838605 -0.48930684</leafValues></_>
<_><internalNodes>0 -1 4249 -6.866455e-05</internalNodes><leafValues>-0.14724447 0.04071608</leafValues></_>
<_><internalNodes>0 -1 4250 -0.11785126</internalNodes><leafValues>-0.6111587 0.0085439095</leafValues></_>
<_><internalNodes>0 -1 4251 0.0598526</internalNodes><leafValues>0.02303546 -0.2221922</leafValues></_>
<_><internalNodes>0 -1 4252 -0.020072937</internalNodes><leafValues>0.32750437 -0.019061347</leafValues></_>
<_><internalNodes>0 -1 4253 0.01851654</internalNodes><leafValues>-0.024315687 0.28021038</leafValues></_>
<_><internalNodes>0 -1 4254 0.0022659302</internalNodes><leafValues>0.04082413 -0.19005372</leafValues></_>
<_><internalNodes>0 -1 4255 -0.0010757446</internalNodes><leafValues>0.2106047 -0.03084121</leafValues></_>
<_><internalNodes>0 -1 4256 -0.0037765503</internalNodes><leafValues>-0.3166112 0.019908875</leafValues></_>
<_><internalNodes>0 -1 4257 0.0024490356</internalNodes><leafValues>0.034948 -0.17755188</leafValues></_>
<_><internalNodes>0 -1 4258 -0.0013046265</internalNodes><leafValues>-0.16373496 0.03806476</leafValues></_>
<_><internalNodes>0 -1 4259 0.0052871704</internalNodes><leafValues>-0.046014342 0.11705355</leafValues></_>
<_><internalNodes>0 -1 4260 -0.02016449</internalNodes><leafValues>-0.46290112 0.01229449</leafValues></_>
<_><internalNodes>0 -1 4261 0.0015792847</internalNodes><leafValues>0.035841268 -0.21409102</leafValues></_>
<_><internalNodes>0 -1 4262 -0.0035476685</internalNodes><leafValues>-0.15541029 0.05029832</leafValues></_>
<_><internalNodes>0 -1 4263 0.002632141</internalNodes><leafValues>-0.057671532 0.12188024</leafValues></_>
<_><internalNodes>0 -1 4264 0.002632141</internalNodes><leafValues>-0.040415876 0.16325611</leafValues></_>
<_><internalNodes>0 -1 4265 0.046440125</internalNodes><leafValues>-0.024255412 0.27664226</leafValues></_>
<_><internalNodes>0 -1 4266 -0.004371643</internalNodes><leafValues>0.07400614 -0.087246105</leafValues></_>
<_><internalNodes>0 -1 4267 0.06346893</internalNodes><leafValues>0.01221762 -0.49492428</leafValues></_>
<_><internalNodes>0 -1 4268 0.013938904</internalNodes><leafValues>0.009356259 -0.5104933</leafValues></_>
<_><internalNodes>0 -1 4269 -0.00034332275</internalNodes><leafValues>0.06967492 -0.09111893</leafValues></_>
<_><internalNodes>0 -1 4270 -0.007255554</internalNodes><leafValues>-0.32463738 0.015431039</leafValues></_>
<_><internalNodes>0 -1 4271 0.0020370483</internalNodes><leafValues>-0.07645526 0.09046644</leafValues></_>
<_><internalNodes>0 -1 4272 0.034080505</internalNodes><leafValues>0.02598732 -0.19344585</leafValues></_>
<_><internalNodes>0 -1 4273 -0.007118225</internalNodes><leafValues>0.2198564 -0.037867066</leafValues></_>
<_><internalNodes>0 -1 4274 -0.005378723</internalNodes><leafValues>-0.14466886 0.042482246</leafValues></_>
<_><internalNodes>0 -1 4275 0.0076675415</internalNodes><leafValues>0.020081783 -0.3116757</leafValues></_>
<_><internalNodes>0 -1 4276 -0.068092346</internalNodes><leafValues>0.23149107 -0.028104285</leafValues></_>
<_><internalNodes>0 -1 4277 -0.0002975464</internalNodes><leafValues>0.072746396 -0.09534682</leafValues></_>
<_><internalNodes>0 -1 4278 0.015449524</internalNodes><leafValues>-0.04517678 0.16014285</leafValues></_>
<_><internalNodes>0 -1 4279 0.0065689087</internalNodes><leafValues>0.01802377 -0.29016632</leafValues></_>
<_><internalNodes>0 -1 4280 -0.009132385</internalNodes><leafValues>-0.27519348 0.02259769</leafValues></_>
<_><internalNodes>0 -1 4281 0.005012512</internalNodes><leafValues>0.013744196 -0.35397884</leafValues></_>
<_><internalNodes>0 -1 4282 0.014167786</internalNodes><leafValues>0.024850547 -0.28653017</leafValues></_>
<_><internalNodes>0 -1 4283 0.00020599365</internalNodes><leafValues>-0.17396322 0.037571285</leafValues></_>
<_><internalNodes>0 -1 4284 -2.2888184e-05</internalNodes><leafValues>-0.1299558 0.042529684</leafValues></_>
<_><internalNodes>0 -1 4285 0.025108337</internalNodes><leafValues>-0.025989246 0.22015283</leafValues></_>
<_><internalNodes>0 -1 4286 -0.0056991577</internalNodes><leafValues>0.1267168 -0.06200129</leafValues></_>
<_><internalNodes>0 -1 4287 0.008308411</internalNodes><leafValues>0.024811694 -0.26086205</leafValues></_>
<_><internalNodes>0 -1 4288 0.00011444092</internalNodes><leafValues>0.05558538 -0.16681412</leafValues></_>
<_><internalNodes>0 -1 4289 0.022361755</internalNodes><leafValues>-0.029406482 0.24578983</leafValues></_>
<_><internalNodes>0 -1 4290 -0.0028152466</internalNodes><leafValues>0.16496478 -0.038417697</leafValues></_>
<_><internalNodes>0 -1 4291 0.008674622</internalNodes><leafValues>0.029295195 -0.28508338</leafValues></_>
<_><internalNodes>0 -1 4292 0.014533997</internalNodes><leafValues>-0.032245748 0.24549848</leafValues></_>
<_><internalNodes>0 -1 4293 0.003730774</internalNodes><leafValues>0.057413347 -0.09236388</leafValues></_>
<_><internalNodes>0 -1 4294 -0.09505463</internalNodes><leafValues>-0.2759145 0.02130915</leafValues></_>
<_><internalNodes>0 -1 4295 -0.0071640015</internalNodes><leafValues>0.35189906 -0.013794831</leafValues></_>
<_><internalNodes>0 -1 4296 -0.045524597</internalNodes><leafValues>0.15971227 -0.035656262</leafValues></_>
<_><internalNodes>0 -1 4297 -0.0065689087</internalNodes><leafValues>-0.23564968 0.017597696</leafValues></_>
<_><internalNodes>0 -1 4298 0.037010193</internalNodes><leafValues>-0.014771329 0.37903875</leafValues></_>
<_><internalNodes>0 -1 4299 0.0009384155</internalNodes><leafValues>-0.07169359 0.06384012</leafValues></_>
<_><internalNodes>0 -1 4300 0.003501892</internalNodes><leafValues>0.029620863 -0.1788098</leafValues></_>
<_><internalNodes>0 -1 4301 0.007575989</internalNodes><leafValues>0.019069038 -0.30001384</leafValues></_>
<_><internalNodes>0 -1 4302 0.00061798096</internalNodes><leafValues>-0.09035584 0.07562105</leafValues></_>
<_><internalNodes>0 -1 4303 0.00038909912</internalNodes><leafValues>-0.040172327 0.1532239</leafValues></_>
<_><internalNodes>0 -1 4304 0.049827576</internalNodes><leafValues>0.02459744 -0.23642008</leafValues></_>
<_><internalNodes>0 -1 4305 -0.022956848</internalNodes><leafValues>-0.32794902 0.019965257</leafValues></_>
<_><internalNodes>0 -1 4306 0.0016708374</internalNodes><leafValues>-0.115230136 0.0789254</leafValues></_>
<_><internalNodes>0 -1 4307 0.077293396</internalNodes><leafValues>0.0125793 -0.46587157</leafValues></_>
<_><internalNodes>0 -1 4308 -0.011009216</internalNodes><leafValues>0.4888103 -0.010237749</leafValues></_>
<_><internalNodes>0 -1 4309 0.005607605</internalNodes><leafValues>-0.025899962 0.224438</leafValues></_>
<_><internalNodes>0 -1 4310 0.001625061</internalNodes><leafValues>-0.053215407 0.09576814</leafValues></_>
<_><internalNodes>0 -1 4311 -0.0029067993</internalNodes><leafValues>-0.29230288 0.028897466</leafValues></_>
<_><internalNodes>0 -1 4312 -0.012199402</internalNodes><leafValues>0.08457756 -0.06567521</leafValues></_>
<_><internalNodes>0 -1 4313 -0.008583069</internalNodes><leafValues>-0.32005057 0.013716697</leafValues></_>
<_><internalNodes>0 -1 4314 -0.0062942505</internalNodes><leafValues>-0.65866774 0.0073525477</leafValues></_>
<_><internalNodes>0 -1 4315 0.010093689</internalNodes><leafValues>-0.08121028 0.062390234</leafValues></_>
<_><internalNodes>0 -1 4316 0.015037537</internalNodes><leafValues>-0.017033448 0.44400528</leafValues></_>
<_><internalNodes>0 -1 4317 -0.001121521</internalNodes><leafValues>0.1741187 -0.032782245</leafValues></_>
<_><internalNodes>0 -1 4318 -0.002998352</internalNodes><leafValues>0.15354137 -0.032986388</leafValues></_>
<_><internalNodes>0 -1 4319 -0.0014419556</internalNodes><leafValues>-0.12141342 0.03737003</leafValues></_>
<_><internalNodes>0 -1 4320 0.0008468628</internalNodes><leafValues>-0.039190363 0.18794124</leafValues></_>
<_><internalNodes>0 -1 4321 0.14073944</internalNodes><leafValues>0.011312253 -0.50015545</leafValues></_>
<_><internalNodes>0 -1 4322 0.0010299683</internalNodes><leafValues>0.028283127 -0.18130575</leafValues></_>
<_><internalNodes>0 -1 4323 -0.0026779175</internalNodes><leafValues>0.09652231 -0.062215343</leafValues></_>
<_><internalNodes>0 -1 4324 0.012199402</internalNodes><leafValues>-0.060901776 0.10123595</leafValues></_>
<_><internalNodes>0 -1 4325 0.040626526</internalNodes><leafValues>-0.011742616 0.45619574</leafValues></_>
<_><internalNodes>0 -1 4326 -0.032707214</internalNodes><leafValues>-0.21096498 0.034679994</leafValues></_>
<_><internalNodes>0 -1 4327 0.0043258667</internalNodes><leafValues>-0.039730694 0.14251934</leafValues></_>
<_><internalNodes>0 -1 4328 -0.0009841919</internalNodes><leafValues>0.07859531 -0.075844206</leafValues></_>
<_><internalNodes>0 -1 4329 0.00034332275</internalNodes><leafValues>-0.10033899 0.058069553</leafValues></_>
<_><internalNodes>0 -1 4330 -0.002998352</internalNodes><leafValues>-0.2967719 0.02140604</leafValues></_>
<_><internalNodes>0 -1 4331 -0.0024032593</internalNodes><leafValues>-0.2382643 0.020801798</leafValues></_>
<_><internalNodes>0 -1 4332 0.005104065</internalNodes><leafValues>0.024353355 -0.19422321</leafValues></_>
<_><internalNodes>0 -1 4333 -0.0023117065</internalNodes><leafValues>-0.2673392 0.021902993</leafValues></_>
<_><internalNodes>0 -1 4334 0.009361267</internalNodes><leafValues>-0.04869832 0.14649704</leafValues></_>
<_><internalNodes>0 -1 4335 0.0018997192</internalNodes><leafValues>-0.042366162 0.19843097</leafValues></_>
<_><internalNodes>0 -1 4336 -0.0052871704</internalNodes><leafValues>-0.30253902 0.020157583</leafValues></_>
<_><internalNodes>0 -1 4337 -0.00038909912</internalNodes><leafValues>0.11954616 -0.042962115</leafValues></_>
<_><internalNodes>0 -1 4338 0.022315979</internalNodes><leafValues>-0.023469966 0.2732467</leafValues></_>
<_><internalNodes>0 -1 4339 -0.0009841919</internalNodes><leafValues>0.09851232 -0.04509825</leafValues></_>
<_><internalNodes>0 -1 4340 -0.019798279</internalNodes><leafValues>-0.17379655 0.036099777</leafValues></_>
<_><internalNodes>0 -1 4341 -0.006980896</internalNodes><leafValues>-0.11786693 0.03537823</leafValues></_>
<_><internalNodes>0 -1 4342 -0.003730774</internalNodes><leafValues>0.2523311 -0.0346298</leafValues></_>
<_><internalNodes>0 -1 4343 -0.040626526</internalNodes><leafValues>0.18935898 -0.028710648</leafValues></_>
<_><internalNodes>0 -1 4344 -0.0028152466</internalNodes><leafValues>-0.4433955 0.012985033</leafValues></_>
<_><internalNodes>0 -1 4345 -0.074546814</internalNodes><leafValues>0.3912784 -0.011454659</leafValues></_>
<_><internalNodes>0 -1 4346 0.04584503</internalNodes><leafValues>0.028448757 -0.19286369</leafValues></_>
<_><internalNodes>0 -1 4347 -0.004508972</internalNodes><leafValues>-0.21305704 0.0272865</leafValues></_>
<_><internalNodes>0 -1 4348 -0.012428284</internalNodes><leafValues>-0.27749777 0.022698639</leafValues></_>
<_><internalNodes>0 -1 4349 0.0038223267</internalNodes><leafValues>0.050383225 -0.1326878</leafValues></_>
<_><internalNodes>0 -1 4350 -0.012062073</internalNodes><leafValues>0.05850221 -0.10108457</leafValues></_>
<_><internalNodes>0 -1 4351 -0.011512756</internalNodes><leafValues>0.2588308 -0.036140002</leafValues></_>
<_><internalNodes>0 -1 4352 0.043281555</internalNodes><leafValues>-0.023824345 0.25553313</leafValues></_>
<_><internalNodes>0 -1 4353 0.00011444092</internalNodes><leafValues>0.038851365 -0.14832048</leafValues></_>
<_><internalNodes>0 -1 4354 0.059532166</internalNodes><leafValues>-0.028354863 0.22551034</leafValues></_>
<_><internalNodes>0 -1 4355 -0.0018081665</internalNodes><leafValues>0.10469446 -0.046064265</leafValues></_>
<_><internalNodes>0 -1 4356 0.020759583</internalNodes><leafValues>0.029178774 -0.18011257</leafValues></_>
<_><internalNodes>0 -1 4357 0.0085372925</internalNodes><leafValues>-0.039275542 0.16183527</leafValues></_>
<_><internalNodes>0 -1 4358 0.00048065186</internalNodes><leafValues>-0.05738088 0.1144779</leafValues></_>
<_><internalNodes>0 -1 4359 0.0044174194</internalNodes><leafValues>0.016480666 -0.35885224</leafValues></_>
<_><internalNodes>0 -1 4360 -0.098854065</internalNodes><leafValues>-0.3465823 0.017022714</leafValues></_>
<_><internalNodes>0 -1 4361 -0.0065689087</internalNodes><leafValues>-0.23989558 0.024081068</leafValues></_>
<_><internalNodes>0 -1 4362 -0.0012130737</internalNodes><leafValues>0.09781111 -0.065252185</leafValues></_>
<_><internalNodes>0 -1 4363 -0.013069153</internalNodes><leafValues>-0.4108404 0.014269995</leafValues></_>
<_><internalNodes>0 -1 4364 0.0010757446</internalNodes><leafValues>-0.04619063 0.10904228</leafValues></_>
<_><internalNodes>0 -1 4365 0.005241394</internalNodes><leafValues>0.017965203 -0.36063305</leafValues></_>
<_><internalNodes>0 -1 4366 0.026756287</internalNodes><leafValues>-0.030591859 0.17300114</leafValues></_>
<_><internalNodes>0 -1 4367 0.0012588501</internalNodes><leafValues>-0.09960355 0.048192047</leafValues></_>
<_><internalNodes>0 -1 4368 0.0025405884</internalNodes><leafValues>0.11551791 -0.06264644</leafValues></_>
<_><internalNodes>0 -1 4369 0.0040512085</internalNodes><leafValues>-0.026928004 0.20768653</leafValues></_>
<_><internalNodes>0 -1 4370 -0.004463196</internalNodes><leafValues>0.26050243 -0.023306943</leafValues></_>
<_><internalNodes>0 -1 4371 -0.14531708</internalNodes><leafValues>-0.5964669 0.008562437</leafValues></_>
<_><internalNodes>0 -1 4372 0.022865295</internalNodes><leafValues>0.007573808 -0.6387818</leafValues></_>
<_><internalNodes>0 -1 4373 0.00075531006</internalNodes><leafValues>-0.13692927 0.046563797</leafValues></_>
<_><internalNodes>0 -1 4374 0.0017166138</internalNodes><leafValues>-0.061930075 0.09128901</leafValues></_>
<_><internalNodes>0 -1 4375 0.1437149</internalNodes><leafValues>-0.03373017 0.23342292</leafValues></_>
<_><internalNodes>0 -1 4376 -0.0515213</internalNodes><leafValues>-0.14240898 0.03541932</leafValues></_>
<_><internalNodes>0 -1 4377 0.008903503</internalNodes><leafValues>0.023079587 -0.22223145</leafValues></_>
<_><internalNodes>0 -1 4378 -0.0005264282</internalNodes><leafValues>0.12212028 -0.050858594</leafValues></_>
<_><internalNodes>0 -1 4379 -0.0018997192</internalNodes><leafValues>0.21081333 -0.03012239</leafValues></_>
<_><internalNodes>0 -1 4380 0.006477356</internalNodes><leafValues>0.01651746 -0.45314312</leafValues></_>
<_><internalNodes>0 -1 4381 -0.0606308</internalNodes><leafValues>0.53965193 -0.010645278</leafValues></_>
<_><internalNodes>0 -1 4382 0.0007095337</internalNodes><leafValues>-0.07305165 0.08200043</leafValues></_>
<_><internalNodes>0 -1 4383 -2.2888184e-05</internalNodes><leafValues>-0.11138249 0.05797221</leafValues></_>
<_><internalNodes>0 -1 4384 -0.004508972</internalNodes><leafValues>-0.2989246 0.014068445</leafValues></_>
<_><internalNodes>0 -1 4385 0.0005264282</internalNodes><leafValues>-0.029597891 0.15726459</leafValues></_>
<_><internalNodes>0 -1 4386 -0.002861023</internalNodes><leafValues>-0.23296124 0.016400019</leafValues></_>
<_><internalNodes>0 -1 4387 0.00034332275</internalNodes><leafValues>-0.07656751 0.082233645</leafValues></_>
<_><internalNodes>0 -1 4388 0.0022201538</internalNodes><leafValues>-0.12865704 0.05494478</leafValues></_>
<_><internalNodes>0 -1 4389 0.034080505</internalNodes><leafValues>-0.024532212 0.25055072</leafValues></_>
<_><internalNodes>0 -1 4390 -0.016868591</internalNodes><leafValues>0.34527585 -0.017271029</leafValues></_>
<_><internalNodes>0 -1 4391 0.019111633</internalNodes><leafValues>0.020821707 -0.31502524</leafValues></_>
<_><internalNodes>0 -1 4392 -0.0004348755</internalNodes><leafValues>0.09732491 -0.066852</leafValues></_>
<_><internalNodes>0 -1 4393 0.0070724487</internalNodes><leafValues>-0.037416242 0.1394778</leafValues></_>
<_><internalNodes>0 -1 4394 0.00011444092</internalNodes><leafValues>0.03538693 -0.15733935</leafValues></_>
<_><internalNodes>0 -1 4395 -0.0002975464</internalNodes><leafValues>-0.13936631 0.055498894</leafValues></_>
<_><internalNodes>0 -1 4396 -0.0029067993</internalNodes><leafValues>0.27395183 -0.019318245</leafValues></_>
<_><internalNodes>0 -1 4397 0.0037765503</internalNodes><leafValues>-0.06250945 0.08559705</leafValues></_>
<_><internalNodes>0 -1 4398 -0.010734558</internalNodes><leafValues>-0.16690953 0.036430083</leafValues></_>
<_><internalNodes>0 -1 4399 0.015449524</internalNodes><leafValues>0.009405101 -0.5817619</leafValues></_>
<_><internalNodes>0 -1 4400 -0.00061798096</internalNodes><leafValues>0.044839907 -0.1358393</leafValues></_>
<_><internalNodes>0 -1 4401 -0.005836487</internalNodes><leafValues>-0.15103273 0.037111133</leafValues></_>
<_><internalNodes>0 -1 4402 -0.00025177002</internalNodes><leafValues>0.14097321 -0.0522147</leafValues></_>
<_><internalNodes>0 -1 4403 0.003227234</internalNodes><leafValues>0.018538786 -0.33325642</leafValues></_>
<_><internalNodes>0 -1 4404 0.015266418</internalNodes><leafValues>0.017145254 -0.27965394</leafValues></_>
<_><internalNodes>0 -1 4405 0.0043258667</internalNodes><leafValues>0.034593932 -0.17508137</leafValues></_>
<_><internalNodes>0 -1 4406 -0.0017623901</internalNodes><leafValues>-0.20096715 0.026461873</leafValues></_>
<_><internalNodes>0 -1 4407 0.24410248</internalNodes><leafValues>0.019291982 -0.26460773</leafValues></_>
<_><internalNodes>0 -1 4408 -0.0035934448</internalNodes><leafValues>-0.2005216 0.021950152</leafValues></_>
<_><internalNodes>0 -1 4409 0.001991272</internalNodes><leafValues>-0.0402933 0.16160782</leafValues></_>
<_><internalNodes>0 -1 4410 -0.00995636</internalNodes><leafValues>0.059021626 -0.1394714</leafValues></_>
<_><internalNodes>0 -1 4411 -0.20505524</internalNodes><leafValues>-0.6287728 0.008390165</leafValues></_>
<_><internalNodes>0 -1 4412 -0.001991272</internalNodes><leafValues>0.13042216 -0.039655007</leafValues></_>
<_><internalNodes>0 -1 4413 -0.0025863647</internalNodes><leafValues>0.3209777 -0.021306356</leafValues></_>
<_><internalNodes>0 -1 4414 -0.004737854</internalNodes><leafValues>-0.21943685 0.027371332</leafValues></_>
<_><internalNodes>0 -1 4415 0.0027694702</internalNodes><leafValues>0.0198658 -0.21352156</leafValues></_>
<_><internalNodes>0 -1 4416 0.004600525</internalNodes><leafValues>0.016547319 -0.29435104</leafValues></_>
<_><internalNodes>0 -1 4417 -0.0055160522</internalNodes><leafValues>-0.3954216 0.011338296</leafValues></_>
<_><internalNodes>0 -1 4418 -0.023277283</internalNodes><leafValues>-0.22193676 0.024131825</leafValues></_>
<_><internalNodes>0 -1 4419 0.019386292</internalNodes><leafValues>0.015138558 -0.37127185</leafValues></_>
<_><internalNodes>0 -1 4420 -0.0070266724</internalNodes><leafValues>0.18515696 -0.025357543</leafValues></_>
<_><internalNodes>0 -1 4421 -0.0014877319</internalNodes><leafValues>0.068194374 -0.06844555</leafValues></_>
<_><internalNodes>0 -1 4422 -0.0012130737</internalNodes><leafValues>0.079061456 -0.060146842</leafValues></_>
<_><internalNodes>0 -1 4423 -0.0002975464</internalNodes><leafValues>-0.08271392 0.06263851</leafValues></_>
<_><internalNodes>0 -1 4424 0.07028961</internalNodes><leafValues>-0.017332232 0.3601688</leafValues></_>
<_><internalNodes>0 -1 4425 -0.0013504028</internalNodes><leafValues>-0.19698569 0.03628439</leafValues></_>
<_><internalNodes>0 -1 4426 0.008857727</internalNodes><leafValues>-0.06120745 0.07493257</leafValues></_>
<_><internalNodes>0 -1 4427 -0.0023117065</internalNodes><leafValues>-0.06505858 0.09208977</leafValues></_>
<_><internalNodes>0 -1 4428 0.005241394</internalNodes><leafValues>0.06716016 -0.093606666</leafValues></_>
<_><internalNodes>0 -1 4429 -0.0068893433</internalNodes><leafValues>0.2096513 -0.027948793</leafValues></_>
<_><internalNodes>0 -1 4430 0.03879547</internalNodes><leafValues>-0.01379749 0.3633515</leafValues></_>
<_><internalNodes>0 -1 4431 0.0049209595</internalNodes><leafValues>-0.029934136 0.14845122</leafValues></_>
<_><internalNodes>0 -1 4432 0.0041885376</internalNodes><leafValues>0.028388755 -0.1499516</leafValues></_>
<_><internalNodes>0 -1 4433 -0.002357483</internalNodes><leafValues>0.095847905 -0.048893064</leafValues></_>
<_><internalNodes>0 -1 4434 -0.0024490356</internalNodes><leafValues>-0.10235153 0.037434466</leafValues></_>
<_><internalNodes>0 -1 4435 0.01815033</internalNodes><leafValues>0.009067838 -0.56643623</leafValues></_>
<_><internalNodes>0 -1 4436 0.35034943</internalNodes><leafValues>-0.02907595 0.18537082</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>385</maxWeakCount><stageThreshold>-2.6276503</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 4437 -0.025978088</internalNodes><leafValues>0.18097249 -0.2277423</leafValues></_>
<_><internalNodes>0 -1 4438 0.01851654</internalNodes><leafValues>-0.3147603 0.15081728</leafValues></_>
<_><internalNodes>0 -1 4439 0.011421204</internalNodes><leafValues>-0.2164549 0.1574871</leafValues></_>
<_><internalNodes>0 -1 4440 0.015083313</internalNodes><leafValues>-0.15957665 0.2168968</leafValues></_>
<_><internalNodes>0 -1 4441 0.010734558</internalNodes><leafValues>-0.21942736 0.12817472</leafValues></_>
<_><internalNodes>0 -1 4442 -0.0015792847</internalNodes><leafValues>0.16952828 -0.16449927</leafValues></_>
<_><internalNodes>0 -1 4443 -0.011054993</internalNodes><leafValues>0.102797516 -0.20160712</leafValues></_>
<_><internalNodes>0 -1 4444 0.0073928833</internalNodes><leafValues>-0.15637924 0.12839438</leafValues></_>
<_><internalNodes>0 -1 4445 -0.0035476685</internalNodes><leafValues>0.11226894 -0.14659205</leafValues></_>
<_><internalNodes>0 -1 4446 0.0007095337</internalNodes><leafValues>-0.1126758 0.14513816</leafValues></_>
<_><internalNodes>0 -1 4447 0.017280579</internalNodes><leafValues>0.048819803 -0.34365654</leafValues></_>
<_><internalNodes>0 -1 4448 0.00025177002</internalNodes><leafValues>-0.15172134 0.10276728</leafValues></_>
<_><internalNodes>0 -1 4449 0.003501892</internalNodes><leafValues>-0.18732554 0.072157085</leafValues></_>
<_><internalNodes>0 -1 4450 0.01247406</internalNodes><leafValues>-0.049105488 0.26555395</leafValues></_>
<_><internalNodes>0 -1 4451 0.003501892</internalNodes><leafValues>-0.10451561 0.14468485</leafValues></_>
<_><internalNodes>0 -1 4452 -0.061271667</internalNodes><leafValues>0.12449005 -0.09581747</leafValues></_>
<_><internalNodes>0 -1 4453 -0.0013046265</internalNodes><leafValues>0.073658064 -0.15483822</leafValues></_>
<_><internalNodes>0 -1 4454 0.02835846</internalNodes><leafValues>-0.041058064 0.2874249</leafValues></_>
<_><internalNodes>0 -1 4455 -0.004005432</internalNodes><leafValues>-0.24978645 0.048137877</leafValues></_>
<_><internalNodes>0 -1 4456 -0.01563263</internalNodes><leafValues>0.1945652 -0.059007216</leafValues></_>
<_><internalNodes>0 -1 4457 -0.0031356812</internalNodes><leafValues>-0.46519035 0.029116228</leafValues></_>
<_><internalNodes>0 -1 4458 -0.031333923</internalNodes><leafValues>0.24359944 -0.0367835</leafValues></_>
<_><internalNodes>0 -1 4459 0.0331192</internalNodes><leafValues>-0.08207448 0.16141026</leafValues></_>
<_><internalNodes>0 -1 4460 0.00025177002</internalNodes><leafValues>0.062177584 -0.18012337</leafValues></_>
<_><internalNodes>0 -1 4461 -0.0071640015</internalNodes><leafValues>-0.38166046 0.028024347</leafValues></_>
<_><internalNodes>0 -1 4462 -0.06291962</internalNodes><leafValues>-0.30121234 0.036538966</leafValues></_>
<_><internalNodes>0 -1 4463 0.0017623901</internalNodes><leafValues>-0.14703572 0.06913591</leafValues></_>
<_><internalNodes>0 -1 4464 -0.0017166138</internalNodes><leafValues>0.14215654 -0.05932538</leafValues></_>
<_><internalNodes>0 -1 4465 0.0056991577</internalNodes><leafValues>0.033948697 -0.2890557</leafValues></_>
<_><internalNodes>0 -1 4466 0.0065689087</internalNodes><leafValues>-0.06329671 0.13678375</leafValues></_>
<_><internalNodes>0 -1 4467 -0.03087616</internalNodes><leafValues>0.22413756 -0.047273222</leafValues></_>
<_><internalNodes>0 -1 4468 -0.0010757446</internalNodes><leafValues>-0.28437898 0.04414041</leafValues></_>
<_><internalNodes>0 -1 4469 0.0035934448</internalNodes><leafValues>0.026626796 -0.35643825</leafValues></_>
<_><internalNodes>0 -1 4470 0.0050582886</internalNodes><leafValues>0.013279551 -0.6168403</leafValues></_>
<_><internalNodes>0 -1 4471 0.07898712</internalNodes><leafValues>0.022959776 -0.37417743</leafValues></_>
<_><internalNodes>0 -1 4472 0.0010757446</internalNodes><leafValues>-0.06996375 0.14136034</leafValues></_>
<_><internalNodes>0 -1 4473 -0.0020370483</internalNodes><leafValues>-0.1875608 0.050034553</leafValues></_>
<_><internalNodes>0 -1 4474 0.0023117065</internalNodes><leafValues>0.026292032 -0.29700246</leafValues></_>
<_><internalNodes>0 -1 4475 0.014442444</internalNodes><leafValues>0.015732463 -0.51246756</leafValues></_>
<_><internalNodes>0 -1 4476 -0.035362244</internalNodes><leafValues>0.20653023 -0.040813193</leafValues></_>
<_><internalNodes>0 -1 4477 -0.0031356812</internalNodes><leafValues>-0.39783 0.02609644</leafValues></_>
<_><internalNodes>0 -1 4478 -0.0018997192</internalNodes><leafValues>0.21437491 -0.046545893</leafValues></_>
<_><internalNodes>0 -1 4479 0.01764679</internalNodes><leafValues>0.026980603 -0.36476597</leafValues></_>
<_><internalNodes>0 -1 4480 0.0007095337</internalNodes><leafValues>-0.12604259 0.071464695</leafValues></_>
<_><internalNodes>0 -1 4481 0.002494812</internalNodes><leafValues>-0.0607367 0.18296418</leafValues></_>
<_><internalNodes>0 -1 4482 -0.047676086</internalNodes><leafValues>-0.3344649 0.03533136</leafValues></_>
<_><internalNodes>0 -1 4483 0.0059280396</internalNodes><leafValues>-0.2524487 0.041843332</leafValues></_>
<_><internalNodes>0 -1 4484 0.012519836</internalNodes><leafValues>0.061652094 -0.14978664</leafValues></_>
<_><internalNodes>0 -1 4485 0.034492493</internalNodes><leafValues>-0.022211583 0.4020492</leafValues></_>
<_><internalNodes>0 -1 4486 0.0013961792</internalNodes><leafValues>-0.09110497 0.10748725</leafValues></_>
<_><internalNodes>0 -1 4487 0.00945282</internalNodes><leafValues>-0.10538201 0.058392353</leafValues></_>
<_><internalNodes>0 -1 4488 0.054771423</internalNodes><leafValues>-0.055528827 0.16468568</leafValues></_>
<_><internalNodes>0 -1 4489 -0.00025177002</internalNodes><leafValues>0.06827805 -0.113982454</leafValues></_>
<_><internalNodes>0 -1 4490 0.38751984</internalNodes><leafValues>-0.039997634 0.2503939</leafValues></_>
<_><internalNodes>0 -1 4491 0.039482117</internalNodes><leafValues>0.024539456 -0.30265778</leafValues></_>
<_><internalNodes>0 -1 4492 0.0013504028</internalNodes><leafValues>-0.04707347 0.17296141</leafValues></_>
<_><internalNodes>0 -1 4493 0.003364563</internalNodes><leafValues>-0.08077413 0.13040464</leafValues></_>
<_><internalNodes>0 -1 4494 -0.0051498413</internalNodes><leafValues>-0.3037273 0.025631022</leafValues></_>
<_><internalNodes>0 -1 4495 -0.054908752</internalNodes><leafValues>-0.37743086 0.017056609</leafValues></_>
<_><internalNodes>0 -1 4496 0.0046463013</internalNodes><leafValues>0.025035946 -0.3168258</leafValues></_>
<_><internalNodes>0 -1 4497 -0.0020370483</internalNodes><leafValues>-0.27713588 0.029789532</leafValues></_>
<_><internalNodes>0 -1 4498 -0.0013961792</internalNodes><leafValues>0.14139399 -0.061721556</leafValues></_>
<_><internalNodes>0 -1 4499 0.0009384155</internalNodes><leafValues>-0.11189741 0.049244296</leafValues></_>
<_><internalNodes>0 -1 4500 0.0013961792</internalNodes><leafValues>-0.08434275 0.12820244</leafValues></_>
<_><internalNodes>0 -1 4501 -0.017234802</internalNodes><leafValues>0.28092358 -0.026478967</leafValues></_>
<_><internalNodes>0 -1 4502 0.0018997192</internalNodes><leafValues>-0.042621873 0.21911019</leafValues></_>
<_><internalNodes>0 -1 4503 -0.0036392212</internalNodes><leafValues>-0.3752124 0.01631182</leafValues></_>
<_><internalNodes>0 -1 4504 -0.06310272</internalNodes><leafValues>0.32207087 -0.031227116</leafValues></_>
<_><internalNodes>0 -1 4505 -0.004234314</internalNodes><leafValues>-0.42257184 0.017079093</leafValues></_>
<_><internalNodes>0 -1 4506 -0.008125305</internalNodes><leafValues>0.24360448 -0.045431063</leafValues></_>
<_><internalNodes>0 -1 4507 0.012428284</internalNodes><leafValues>0.030130455 -0.2806588</leafValues></_>
<_><internalNodes>0 -1 4508 -0.011833191</internalNodes><leafValues>0.0855676 -0.10105648</leafValues></_>
<_><internalNodes>0 -1 4509 -0.0048294067</internalNodes><leafValues>-0.30201653 0.024674369</leafValues></_>
<_><internalNodes>0 -1 4510 -0.0031814575</internalNodes><leafValues>-0.3178277 0.021548025</leafValues></_>
<_><internalNodes>0 -1 4511 0.0028152466</internalNodes><leafValues>-0.04441941 0.17798512</leafValues></_>
<_><internalNodes>0 -1 4512 0.033576965</internalNodes><leafValues>-0.033861678 0.18059151</leafValues></_>
<_><internalNodes>0 -1 4513 -0.0010757446</internalNodes><leafValues>-0.18331133 0.05617886</leafValues></_>
<_><internalNodes>0 -1 4514 0.002357483</internalNodes><leafValues>-0.0834768 0.086574435</leafValues></_>
<_><internalNodes>0 -1 4515 0.0010299683</internalNodes><leafValues>-0.048477598 0.14565179</leafValues></_>
<_><internalNodes>0 -1 4516 0.010185242</internalNodes><leafValues>0.019964326 -0.37253186</leafValues></_>
<_><internalNodes>0 -1 4517 0.0055618286</internalNodes><leafValues>0.028439013 -0.27270854</leafValues></_>
<_><internalNodes>0 -1 4518 0.0085372925</internalNodes><leafValues>0.042887717 -0.16269462</leafValues></_>
<_><internalNodes>0 -1 4519 -0.00016021729</internalNodes><leafValues>-0.11213952 0.073440306</leafValues></_>
<_><internalNodes>0 -1 4520 -0.003364563</internalNodes><leafValues>-0.26983082 0.028841464</leafValues></_>
<_><internalNodes>0 -1 4521 0.024879456</internalNodes><leafValues>-0.060574003 0.13864335</leafValues></_>
<_><internalNodes>0 -1 4522 -0.0008468628</internalNodes><leafValues>0.11372939 -0.06996337</leafValues></_>
<_><internalNodes>0 -1 4523 -0.0205307</internalNodes><leafValues>0.17658922 -0.054510623</leafValues></_>
<_><internalNodes>0 -1 4524 0.017097473</internalNodes><leafValues>-0.035021234 0.23527983</leafValues></_>
<_><internalNodes>0 -1 4525 -0.004463196</internalNodes><leafValues>-0.24608043 0.026962161</leafValues></_>
<_><internalNodes>0 -1 4526 0.010231018</internalNodes><leafValues>0.025163366 -0.25247747</leafValues></_>
<_><internalNodes>0 -1 4527 -0.019798279</internalNodes><leafValues>0.38363934 -0.016334409</leafValues></_>
<_><internalNodes>0 -1 4528 -0.0009384155</internalNodes><leafValues>0.13291706 -0.07086534</leafValues></_>
<_><internalNodes>0 -1 4529 0.0039596558</internalNodes><leafValues>0.013387219 -0.47665796</leafValues></_>
<_><internalNodes>0 -1 4530 0.0031356812</internalNodes><leafValues>-0.15394281 0.04622054</leafValues></_>
<_><internalNodes>0 -1 4531 0.05756378</internalNodes><leafValues>0.028125877 -0.333702</leafValues></_>
<_><internalNodes>0 -1 4532 0.028404236</internalNodes><leafValues>-0.031700525 0.21169005</leafValues></_>
<_><internalNodes>0 -1 4533 -0.037239075</internalNodes><leafValues>-0.15331686 0.038635228</leafValues></_>
<_><internalNodes>0 -1 4534 0.013252258</internalNodes><leafValues>0.020422176 -0.36616093</leafValues></_>
<_><internalNodes>0 -1 4535 -0.003364563</internalNodes><leafValues>0.25806367 -0.033127174</leafValues></_>
<_><internalNodes>0 -1 4536 -0.008674622</internalNodes><leafValues>-0.38690776 0.01660149</leafValues></_>
<_><internalNodes>0 -1 4537 0.004966736</internalNodes><leafValues>0.029862862 -0.23346284</leafValues></_>
<_><internalNodes>0 -1 4538 -0.0037765503</internalNodes><leafValues>0.11823051 -0.0520471</leafValues></_>
<_><internalNodes>0 -1 4539 -0.0052871704</internalNodes><leafValues>-0.21079178 0.032112412</leafValues></_>
<_><internalNodes>0 -1 4540 -0.0143966675</internalNodes><leafValues>0.22668892 -0.026033524</leafValues></_>
<_><internalNodes>0 -1 4541 0.046531677</internalNodes><leafValues>0.02300189 -0.28623036</leafValues></_>
<_><internalNodes>0 -1 4542 0.00038909912</internalNodes><leafValues>-0.14959413 0.049029663</leafValues></_>
<_><internalNodes>0 -1 4543 -0.010185242</internalNodes><leafValues>-0.44830558 0.013830705</leafValues></_>
<_><internalNodes>0 -1 4544 -0.015083313</internalNodes><leafValues>0.06492229 -0.1139871</leafValues></_>
<_><internalNodes>0 -1 4545 -0.022087097</internalNodes><leafValues>0.27004674 -0.031126697</leafValues></_>
<_><internalNodes>0 -1 4546 0.021812439</internalNodes><leafValues>-0.017160738 0.34293607</leafValues></_>
<_><internalNodes>0 -1 4547 0.0002975464</internalNodes><leafValues>0.03871322 -0.18225434</leafValues></_>
<_><internalNodes>0 -1 4548 0.0061569214</internalNodes><leafValues>-0.07148304 0.10894836</leafValues></_>
<_><internalNodes>0 -1 4549 -0.040122986</internalNodes><leafValues>0.22614048 -0.04315416</leafValues></_>
<_><internalNodes>0 -1 4550 0.006843567</internalNodes><leafValues>0.031815354 -0.23832768</leafValues></_>
<_><internalNodes>0 -1 4551 0.019065857</internalNodes><leafValues>-0.041911993 0.14642105</leafValues></_>
<_><internalNodes>0 -1 4552 0.0044174194</internalNodes><leafValues>0.031943582 -0.20663156</leafValues></_>
<_><internalNodes>0 -1 4553 -0.006706238</internalNodes><leafValues>-0.12865789 0.04965865</leafValues></_>
<_><internalNodes>0 -1 4554 0.014442444</internalNodes><leafValues>-0.064858824 0.13080102</leafValues></_>
<_><internalNodes>0 -1 4555 0.017417908</internalNodes><leafValues>0.029196117 -0.26478362</leafValues></_>
<_><internalNodes>0 -1 4556 0.0078048706</internalNodes><leafValues>0.01100298 -0.6442418</leafValues></_>
<_><internalNodes>0 -1 4557 0.0020370483</internalNodes><leafValues>-0.054529008 0.108430475</leafValues></_>
<_><internalNodes>0 -1 4558 0.005607605</internalNodes><leafValues>-0.041344084 0.14833635</leafValues></_>
<_><internalNodes>0 -1 4559 -0.0039596558</internalNodes><leafValues>-0.332862 0.022509389</leafValues></_>
<_><internalNodes>0 -1 4560 -0.0020370483</internalNodes><leafValues>0.1558679 -0.042591237</leafValues></_>
<_><internalNodes>0 -1 4561 -0.005104065</internalNodes><leafValues>-0.3582249 0.021007983</leafValues></_>
<_><internalNodes>0 -1 4562 0.0005264282</internalNodes><leafValues>-0.07640771 0.08612504</leafValues></_>
<_><internalNodes>0 -1 4563 0.3327713</internalNodes><leafValues>-0.024196003 0.27555016</leafValues></_>
<_><internalNodes>0 -1 4564 -0.0022659302</internalNodes><leafValues>0.14091642 -0.05327537</leafValues></_>
<_><internalNodes>0 -1 4565 0.029411316</internalNodes><leafValues>0.038160633 -0.22354087</leafValues></_>
<_><internalNodes>0 -1 4566 0.030647278</internalNodes><leafValues>-0.14236875 0.06044752</leafValues></_>
<_><internalNodes>0 -1 4567 -0.002494812</internalNodes><leafValues>0.15500742 -0.048452966</leafValues></_>
<_><internalNodes>0 -1 4568 -0.00038909912</internalNodes><leafValues>-0.08658967 0.078690596</leafValues></_>
<_><internalNodes>0 -1 4569 0.00894928</internalNodes><leafValues>-0.22009005 0.02715476</leafValues></_>
<_><internalNodes>0 -1 4570 -0.00075531006</internalNodes><leafValues>0.16441528 -0.04924288</leafValues></_>
<_><internalNodes>0 -1 4571 0.0064315796</internalNodes><leafValues>0.01935154 -0.31931844</leafValues></_>
<_><internalNodes>0 -1 4572 -0.01902008</internalNodes><leafValues>-0.2606961 0.029118208</leafValues></_>
<_><internalNodes>0 -1 4573 0.005607605</internalNodes><leafValues>0.033987574 -0.21166934</leafValues></_>
<_><internalNodes>0 -1 4574 0.00075531006</internalNodes><leafValues>-0.049002454 0.17638607</leafValues></_>
<_><internalNodes>0 -1 4575 0.003730774</internalNodes><leafValues>0.021075584 -0.38827574</leafValues></_>
<_><internalNodes>0 -1 4576 0.24588776</internalNodes><leafValues>0.025472341 -0.3478984</leafValues></_>
<_><internalNodes>0 -1 4577 -0.00075531006</internalNodes><leafValues>0.17498615 -0.046449646</leafValues></_>
<_><internalNodes>0 -1 4578 0.1326828</internalNodes><leafValues>0.0135035515 -0.34724203</leafValues></_>
<_><internalNodes>0 -1 4579 -0.036140442</internalNodes><leafValues>0.37980402 -0.023664348</leafValues></_>
<_><internalNodes>0 -1 4580 0.001625061</internalNodes><leafValues>-0.05973384 0.11362918</leafValues></_>
<_><internalNodes>0 -1 4581 0.004096985</internalNodes><leafValues>0.017411992 -0.35564116</leafValues></_>
<_><internalNodes>0 -1 4582 -0.0447464</internalNodes><leafValues>0.2783255 -0.02249307</leafValues></_>
<_><internalNodes>0 -1 4583 -0.010826111</internalNodes><leafValues>-0.20948017 0.031718895</leafValues></_>
<_><internalNodes>0 -1 4584 -0.0371933</internalNodes><leafValues>0.25006083 -0.041250966</leafValues></_>
<_><internalNodes>0 -1 4585 -0.0002975464</internalNodes><leafValues>-0.1480939 0.051269505</leafValues></_>
<_><internalNodes>0 -1 4586 0.0018997192</internalNodes><leafValues>-0.0659965 0.0810912</leafValues></_>
<_><internalNodes>0 -1 4587 -0.0022201538</internalNodes><leafValues>0.088353135 -0.08300387</leafValues></_>
<_><internalNodes>0 -1 4588 -0.009269714</internalNodes><leafValues>-0.27769187 0.020939596</leafValues></_>
<_><internalNodes>0 -1 4589 0.0056533813</internalNodes><leafValues>-0.019468112 0.3745726</leafValues></_>
<_><internalNodes>0 -1 4590 -0.030784607</internalNodes><leafValues>-0.46701133 0.013012079</leafValues></_>
<_><internalNodes>0 -1 4591 0.0051498413</internalNodes><leafValues>-0.18885948 0.04333003</leafValues></_>
<_><internalNodes>0 -1 4592 0.0004348755</internalNodes><leafValues>0.082299836 -0.07854597</leafValues></_>
<_><internalNodes>0 -1 4593 -0.0039138794</internalNodes><leafValues>-0.20743738 0.042016618</leafValues></_>
<_><internalNodes>0 -1 4594 -0.02002716</internalNodes><leafValues>-0.29321557 0.023326267</leafValues></_>
<_><internalNodes>0 -1 4595 0.0005722046</internalNodes><leafValues>-0.064217746 0.08365989</leafValues></_>
<_><internalNodes>0 -1 4596 -0.02153778</internalNodes><leafValues>0.15638416 -0.06293085</leafValues></_>
<_><internalNodes>0 -1 4597 0.06763458</internalNodes><leafValues>-0.014935494 0.4674874</leafValues></_>
<_><internalNodes>0 -1 4598 -0.0230484</internalNodes><leafValues>0.29003733 -0.017053198</leafValues></_>
<_><internalNodes>0 -1 4599 0.006477356</internalNodes><leafValues>0.04074486 -0.15452908</leafValues></_>
<_><internalNodes>0 -1 4600 -0.017280579</internalNodes><leafValues>0.2032395 -0.02808062</leafValues></_>
<_><internalNodes>0 -1 4601 0.005607605</internalNodes><leafValues>0.023449533 -0.36052763</leafValues></_>
<_><internalNodes>0 -1 4602 -0.0062026978</internalNodes><leafValues>-0.38443813 0.017822249</leafValues></_>
<_><internalNodes>0 -1 4603 0.0064315796</internalNodes><leafValues>-0.08591873 0.07507718</leafValues></_>
<_><internalNodes>0 -1 4604 0.0022659302</internalNodes><leafValues>0.030056782 -0.30775425</leafValues></_>
<_><internalNodes>0 -1 4605 -0.0002975464</internalNodes><leafValues>0.14496037 -0.04915085</leafValues></_>
<_><internalNodes>0 -1 4606 -0.018699646</internalNodes><leafValues>0.23929307 -0.025058568</leafValues></_>
<_><internalNodes>0 -1 4607 0.002998352</internalNodes><leafValues>0.030750772 -0.19844699</leafValues></_>
<_><internalNodes>0 -1 4608 0.0073928833</internalNodes><leafValues>0.046197683 -0.10697038</leafValues></_>
<_><internalNodes>0 -1 4609 0.075782776</internalNodes><leafValues>0.028837435 -0.2187945</leafValues></_>
<_><internalNodes>0 -1 4610 0.0029525757</internalNodes><leafValues>0.03444145 -0.18366298</leafValues></_>
<_><internalNodes>0 -1 4611 0.006706238</internalNodes><leafValues>0.020352393 -0.2969559</leafValues></_>
<_><internalNodes>0 -1 4612 -0.0031814575</internalNodes><leafValues>-0.27329943 0.014886767</leafValues></_>
<_><internalNodes>0 -1 4613 0.00061798096</internalNodes><leafValues>-0.04722498 0.15031855</leafValues></_>
<_><internalNodes>0 -1 4614 -0.025382996</internalNodes><leafValues>0.4464956 -0.012768261</leafValues></_>
<_><internalNodes>0 -1 4615 0.005882263</internalNodes><leafValues>-0.034308925 0.18093602</leafValues></_>
<_><internalNodes>0 -1 4616 0.015220642</internalNodes><leafValues>-0.030294826 0.17863421</leafValues></_>
<_><internalNodes>0 -1 4617 0.0015792847</internalNodes><leafValues>-0.09739787 0.061990682</leafValues></_>
<_><internalNodes>0 -1 4618 -0.007621765</internalNodes><leafValues>0.088811025 -0.07377403</leafValues></_>
<_><internalNodes>0 -1 4619 0.0059280396</internalNodes><leafValues>0.026858518 -0.23294769</leafValues></_>
<_><internalNodes>0 -1 4620 -0.012107849</internalNodes><leafValues>-0.6231448 0.009638101</leafValues></_>
<_><internalNodes>0 -1 4621 0.005012512</internalNodes><leafValues>-0.026774727 0.2942901</leafValues></_>
<_><internalNodes>0 -1 4622 -0.010185242</internalNodes><leafValues>-0.32662946 0.018571528</leafValues></_>
<_><internalNodes>0 -1 4623 -0.0018539429</internalNodes><leafValues>-0.3008372 0.023049878</leafValues></_>
<_><internalNodes>0 -1 4624 0.004508972</internalNodes><leafValues>-0.022851512 0.21132405</leafValues></_>
<_><internalNodes>0 -1 4625 0.07386017</internalNodes><leafValues>0.01218899 -0.49263546</leafValues></_>
<_><internalNodes>0 -1 4626 -0.00016021729</internalNodes><leafValues>-0.17523643 0.04867701</leafValues></_>
<_><internalNodes>0 -1 4627 0.0008010864</internalNodes><leafValues>-0.023924671 0.2236047</leafValues></_>
<_><internalNodes>0 -1 4628 0.018241882</internalNodes><leafValues>0.01939812 -0.38056836</leafValues></_>
<_><internalNodes>0 -1 4629 0.0028152466</internalNodes><leafValues>0.025972847 -0.20485565</leafValues></_>
<_><internalNodes>0 -1 4630 0.0022201538</internalNodes><leafValues>-0.09115104 0.06782358</leafValues></_>
<_><internalNodes>0 -1 4631 0.00034332275</internalNodes><leafValues>-0.047941208 0.14316422</leafValues></_>
<_><internalNodes>0 -1 4632 -0.0009841919</internalNodes><leafValues>0.06887901 -0.09498055</leafValues></_>
<_><internalNodes>0 -1 4633 0.00011444092</internalNodes><leafValues>0.06948356 -0.081314266</leafValues></_>
<_><internalNodes>0 -1 4634 0.303154</internalNodes><leafValues>0.010860771 -0.5871194</leafValues></_>
<_><internalNodes>0 -1 4635 -0.028083801</internalNodes><leafValues>-0.40640083 0.009767312</leafValues></_>
<_><internalNodes>0 -1 4636 -0.0012588501</internalNodes><leafValues>0.13247213 -0.041787516</leafValues></_>
<_><internalNodes>0 -1 4637 -0.007347107</internalNodes><leafValues>0.10980506 -0.06574843</leafValues></_>
<_><internalNodes>0 -1 4638 0.0013504028</internalNodes><leafValues>-0.19133396 0.055568624</leafValues></_>
<_><internalNodes>0 -1 4639 -0.0034103394</internalNodes><leafValues>-0.37096423 0.01771768</leafValues></_>
<_><internalNodes>0 -1 4640 -0.0007095337</internalNodes><leafValues>0.16970678 -0.033153478</leafValues></_>
<_><internalNodes>0 -1 4641 -0.030555725</internalNodes><leafValues>0.2520873 -0.023558956</leafValues></_>
<_><internalNodes>0 -1 4642 0.0027694702</internalNodes><leafValues>0.038649768 -0.1411948</leafValues></_>
<_><internalNodes>0 -1 4643 -6.866455e-05</internalNodes><leafValues>-0.06989628 0.061909918</leafValues></_>
<_><internalNodes>0 -1 4644 0.0034103394</internalNodes><leafValues>0.01581907 -0.3288468</leafValues></_>
<_><internalNodes>0 -1 4645 0.012748718</internalNodes><leafValues>0.011734629 -0.4684343</leafValues></_>
<_><internalNodes>0 -1 4646 0.0017166138</internalNodes><leafValues>-0.07866261 0.0895872</leafValues></_>
<_><internalNodes>0 -1 4647 0.0004348755</internalNodes><leafValues>-0.049839832 0.15056449</leafValues></_>
<_><internalNodes>0 -1 4648 0.002861023</internalNodes><leafValues>0.024194095 -0.2419605</leafValues></_>
<_><internalNodes>0 -1 4649 -0.013801575</internalNodes><leafValues>-0.31662893 0.019493815</leafValues></_>
<_><internalNodes>0 -1 4650 0.03238678</internalNodes><leafValues>-0.013348988 0.4459642</leafValues></_>
<_><internalNodes>0 -1 4651 -0.010688782</internalNodes><leafValues>0.39982396 -0.015664948</leafValues></_>
<_><internalNodes>0 -1 4652 0.009086609</internalNodes><leafValues>0.03293113 -0.16997892</leafValues></_>
<_><internalNodes>0 -1 4653 -0.013069153</internalNodes><leafValues>-0.13923754 0.04660075</leafValues></_>
<_><internalNodes>0 -1 4654 -0.015037537</internalNodes><leafValues>0.29580504 -0.016593702</leafValues></_>
<_><internalNodes>0 -1 4655 0.016822815</internalNodes><leafValues>0.057341482 -0.13913788</leafValues></_>
<_><internalNodes>0 -1 4656 0.00020599365</internalNodes><leafValues>0.053974967 -0.1726185</leafValues></_>
<_><internalNodes>0 -1 4657 -0.006477356</internalNodes><leafValues>0.17157264 -0.040097274</leafValues></_>
<_><internalNodes>0 -1 4658 0.03655243</internalNodes><leafValues>-0.02544158 0.2919038</leafValues></_>
<_><internalNodes>0 -1 4659 0.008995056</internalNodes><leafValues>-0.055968095 0.13253963</leafValues></_>
<_><internalNodes>0 -1 4660 0.0012130737</internalNodes><leafValues>0.027534667 -0.14686191</leafValues></_>
<_><internalNodes>0 -1 4661 -0.038337708</internalNodes><leafValues>-0.28272343 0.019722864</leafValues></_>
<_><internalNodes>0 -1 4662 0.011238098</internalNodes><leafValues>0.029149309 -0.19876666</leafValues></_>
<_><internalNodes>0 -1 4663 0.010047913</internalNodes><leafValues>-0.042900383 0.14886801</leafValues></_>
<_><internalNodes>0 -1 4664 0.010643005</internalNodes><leafValues>-0.05728835 0.094707854</leafValues></_>
<_><internalNodes>0 -1 4665 0.024009705</internalNodes><leafValues>-0.11409514 0.052698247</leafValues></_>
<_><internalNodes>0 -1 4666 0.009773254</internalNodes><leafValues>0.016822547 -0.3831362</leafValues></_>
<_><internalNodes>0 -1 4667 0.0036849976</internalNodes><leafValues>0.020036755 -0.23726204</leafValues></_>
<_><internalNodes>0 -1 4668 -0.016548157</internalNodes><leafValues>-0.2587088 0.018400168</leafValues></_>
<_><internalNodes>0 -1 4669 0.014717102</internalNodes><leafValues>-0.031303275 0.20158978</leafValues></_>
<_><internalNodes>0 -1 4670 -0.011558533</internalNodes><leafValues>0.25005728 -0.024936123</leafValues></_>
<_><internalNodes>0 -1 4671 0.04071808</internalNodes><leafValues>-0.0595642 0.10216571</leafValues></_>
<_><internalNodes>0 -1 4672 0.0035476685</internalNodes><leafValues>0.030320717 -0.18915942</leafValues></_>
<_><internalNodes>0 -1 4673 -0.0046920776</internalNodes><leafValues>0.30549547 -0.019120963</leafValues></_>
<_><internalNodes>0 -1 4674 0.046806335</internalNodes><leafValues>-0.021699978 0.26660287</leafValues></_>
<_><internalNodes>0 -1 4675 0.00075531006</internalNodes><leafValues>-0.101448625 0.074170746</leafValues></_>
<_><internalNodes>0 -1 4676 0.00075531006</internalNodes><leafValues>0.06393564 -0.10305126</leafValues></_>
<_><internalNodes>0 -1 4677 -0.0030441284</internalNodes><leafValues>-0.1524639 0.037632834</leafValues></_>
<_><internalNodes>0 -1 4678 -0.002357483</internalNodes><leafValues>-0.25140572 0.029439423</leafValues></_>
<_><internalNodes>0 -1 4679 0.0065231323</internalNodes><leafValues>0.0201471 -0.28280032</leafValues></_>
<_><internalNodes>0 -1 4680 -0.0009841919</internalNodes><leafValues>0.15992531 -0.036081888</leafValues></_>
<_><internalNodes>0 -1 4681 0.0007095337</internalNodes><leafValues>-0.03293876 0.16620582</leafValues></_>
<_><internalNodes>0 -1 4682 0.013893127</internalNodes><leafValues>-0.054103225 0.12368289</leafValues></_>
<_><internalNodes>0 -1 4683 0.012428284</internalNodes><leafValues>-0.04553561 0.13631198</leafValues></_>
<_><internalNodes>0 -1 4684 -0.009315491</internalNodes><leafValues>-0.19773203 0.021128219</leafValues></_>
<_><internalNodes>0 -1 4685 0.0006637573</internalNodes><leafValues>-0.021609245 0.18324195</leafValues></_>
<_><internalNodes>0 -1 4686 0.0018081665</internalNodes><leafValues>-0.030499905 0.20135182</leafValues></_>
<_><internalNodes>0 -1 4687 -0.0017623901</internalNodes><leafValues>-0.18008287 0.03156746</leafValues></_>
<_><internalNodes>0 -1 4688 0.013160706</internalNodes><leafValues>0.01582209 -0.33007964</leafValues></_>
<_><internalNodes>0 -1 4689 0.11986542</internalNodes><leafValues>0.018478433 -0.35732672</leafValues></_>
<_><internalNodes>0 -1 4690 -0.008399963</internalNodes><leafValues>0.09066533 -0.063452505</leafValues></_>
<_><internalNodes>0 -1 4691 0.0023117065</internalNodes><leafValues>0.055074107 -0.10294452</leafValues></_>
<_><internalNodes>0 -1 4692 0.021217346</internalNodes><leafValues>0.009001839 -0.58334816</leafValues></_>
<_><internalNodes>0 -1 4693 -0.0019454956</internalNodes><leafValues>0.17943607 -0.03546255</leafValues></_>
<_><internalNodes>0 -1 4694 -0.0006637573</internalNodes><leafValues>0.15929417 -0.030080987</leafValues></_>
<_><internalNodes>0 -1 4695 -0.0013961792</internalNodes><leafValues>-0.16864675 0.04076049</leafValues></_>
<_><internalNodes>0 -1 4696 0.0027694702</internalNodes><leafValues>-0.019996377 0.2672242</leafValues></_>
<_><internalNodes>0 -1 4697 0.022407532</internalNodes><leafValues>-0.020716706 0.26922536</leafValues></_>
<_><internalNodes>0 -1 4698 0.00945282</internalNodes><leafValues>0.01804269 -0.43550578</leafValues></_>
<_><internalNodes>0 -1 4699 0.0055160522</internalNodes><leafValues>0.021128306 -0.28609836</leafValues></_>
<_><internalNodes>0 -1 4700 -0.0013046265</internalNodes><leafValues>0.04954595 -0.12100053</leafValues></_>
<_><internalNodes>0 -1 4701 -0.003730774</internalNodes><leafValues>-0.16228893 0.03187066</leafValues></_>
<_><internalNodes>0 -1 4702 0.120140076</internalNodes><leafValues>-0.024709491 0.2674862</leafValues></_>
<_><internalNodes>0 -1 4703 -0.0077590942</internalNodes><leafValues>0.14150685 -0.05059209</leafValues></_>
<_><internalNodes>0 -1 4704 -0.007118225</internalNodes><leafValues>0.40814853 -0.010442516</leafValues></_>
<_><internalNodes>0 -1 4705 -0.041496277</internalNodes><leafValues>0.27669522 -0.026333572</leafValues></_>
<_><internalNodes>0 -1 4706 0.0039138794</internalNodes><leafValues>0.03302599 -0.19001357</leafValues></_>
<_><internalNodes>0 -1 4707 0.0011672974</internalNodes><leafValues>-0.04293361 0.15432897</leafValues></_>
<_><internalNodes>0 -1 4708 -0.0059280396</internalNodes><leafValues>-0.20209396 0.030989517</leafValues></_>
<_><internalNodes>0 -1 4709 -0.0013504028</internalNodes><leafValues>-0.20475651 0.023694476</leafValues></_>
<_><internalNodes>0 -1 4710 0.0006637573</internalNodes><leafValues>-0.1469036 0.042645775</leafValues></_>
<_><internalNodes>0 -1 4711 0.107048035</internalNodes><leafValues>-0.018753804 0.2665179</leafValues></_>
<_><internalNodes>0 -1 4712 0.04575348</internalNodes><leafValues>-0.011378774 0.5392921</leafValues></_>
<_><internalNodes>0 -1 4713 -0.010276794</internalNodes><leafValues>-0.38727736 0.015990727</leafValues></_>
<_><internalNodes>0 -1 4714 -0.0031814575</internalNodes><leafValues>-0.24661466 0.019050376</leafValues></_>
<_><internalNodes>0 -1 4715 -0.00061798096</internalNodes><leafValues>0.058846917 -0.100589424</leafValues></_>
<_><internalNodes>0 -1 4716 0.008491516</internalNodes><leafValues>-0.052873027 0.1429097</leafValues></_>
<_><internalNodes>0 -1 4717 -0.0034561157</internalNodes><leafValues>-0.17233786 0.020405488</leafValues></_>
<_><internalNodes>0 -1 4718 -0.0066604614</internalNodes><leafValues>-0.612325 0.008041158</leafValues></_>
<_><internalNodes>0 -1 4719 -0.01650238</internalNodes><leafValues>0.17958374 -0.035488915</leafValues></_>
<_><internalNodes>0 -1 4720 -0.008995056</internalNodes><leafValues>-0.19772498 0.034787666</leafValues></_>
<_><internalNodes>0 -1 4721 -0.00011444092</internalNodes><leafValues>0.06669402 -0.07878363</leafValues></_>
<_><internalNodes>0 -1 4722 -0.00048065186</internalNodes><leafValues>0.15123712 -0.031144308</leafValues></_>
<_><internalNodes>0 -1 4723 -0.004005432</internalNodes><leafValues>0.20276515 -0.02845898</leafValues></_>
<_><internalNodes>0 -1 4724 0.0002975464</internalNodes><leafValues>-0.07968433 0.05841032</leafValues></_>
<_><internalNodes>0 -1 4725 -0.10292816</internalNodes><leafValues>-0.22531672 0.026487092</leafValues></_>
<_><internalNodes>0 -1 4726 0.018470764</internalNodes><leafValues>-0.013743012 0.40619305</leafValues></_>
<_><internalNodes>0 -1 4727 -0.0026779175</internalNodes><leafValues>0.11240524 -0.049156755</leafValues></_>
<_><internalNodes>0 -1 4728 -0.0036849976</internalNodes><leafValues>-0.36118978 0.015525422</leafValues></_>
<_><internalNodes>0 -1 4729 0.0037765503</internalNodes><leafValues>-0.03698484 0.13663371</leafValues></_>
<_><internalNodes>0 -1 4730 -0.01247406</internalNodes><leafValues>-0.19709164 0.026488844</leafValues></_>
<_><internalNodes>0 -1 4731 0.004142761</internalNodes><leafValues>0.027897634 -0.22017922</leafValues></_>
<_><internalNodes>0 -1 4732 0.0046463013</internalNodes><leafValues>0.008109331 -0.65075034</leafValues></_>
<_><internalNodes>0 -1 4733 0.0012130737</internalNodes><leafValues>-0.050747924 0.12200018</leafValues></_>
<_><internalNodes>0 -1 4734 0.052253723</internalNodes><leafValues>-0.014779213 0.40700328</leafValues></_>
<_><internalNodes>0 -1 4735 0.0031814575</internalNodes><leafValues>-0.056030557 0.081540726</leafValues></_>
<_><internalNodes>0 -1 4736 0.0014877319</internalNodes><leafValues>0.035375684 -0.17369746</leafValues></_>
<_><internalNodes>0 -1 4737 0.0036392212</internalNodes><leafValues>0.037798136 -0.16248527</leafValues></_>
<_><internalNodes>0 -1 4738 -0.00048065186</internalNodes><leafValues>0.14296769 -0.03594177</leafValues></_>
<_><internalNodes>0 -1 4739 -0.16046906</internalNodes><leafValues>-0.20603481 0.021316094</leafValues></_>
<_><internalNodes>0 -1 4740 -0.0013961792</internalNodes><leafValues>0.1137386 -0.05762214</leafValues></_>
<_><internalNodes>0 -1 4741 -0.004096985</internalNodes><leafValues>-0.26920402 0.022257283</leafValues></_>
<_><internalNodes>0 -1 4742 0.008766174</internalNodes><leafValues>0.008613836 -0.5360586</leafValues></_>
<_><internalNodes>0 -1 4743 0.094688416</internalNodes><leafValues>0.0050681466 -0.7567829</leafValues></_>
<_><internalNodes>0 -1 4744 0.0027236938</internalNodes><leafValues>0.030960057 -0.21390001</leafValues></_>
<_><internalNodes>0 -1 4745 0.014717102</internalNodes><leafValues>-0.021962754 0.25033095</leafValues></_>
<_><internalNodes>0 -1 4746 0.018974304</internalNodes><leafValues>0.034483586 -0.17782441</leafValues></_>
<_><internalNodes>0 -1 4747 0.00089263916</internalNodes><leafValues>0.035576623 -0.12685211</leafValues></_>
<_><internalNodes>0 -1 4748 0.0049209595</internalNodes><leafValues>-0.099194445 0.068856455</leafValues></_>
<_><internalNodes>0 -1 4749 0.02254486</internalNodes><leafValues>-0.032679718 0.1789176</leafValues></_>
<_><internalNodes>0 -1 4750 0.037147522</internalNodes><leafValues>-0.02041508 0.2705773</leafValues></_>
<_><internalNodes>0 -1 4751 -0.0029067993</internalNodes><leafValues>-0.27468747 0.023418272</leafValues></_>
<_><internalNodes>0 -1 4752 -0.0046920776</internalNodes><leafValues>0.18219374 -0.03667021</leafValues></_>
<_><internalNodes>0 -1 4753 -0.0013046265</internalNodes><leafValues>0.11403998 -0.062598504</leafValues></_>
<_><internalNodes>0 -1 4754 -0.0017166138</internalNodes><leafValues>-0.16083854 0.037442148</leafValues></_>
<_><internalNodes>0 -1 4755 -0.11263275</internalNodes><leafValues>-0.47139713 0.01120967</leafValues></_>
<_><internalNodes>0 -1 4756 0.020622253</internalNodes><leafValues>0.04294245 -0.13106693</leafValues></_>
<_><internalNodes>0 -1 4757 -0.032569885</internalNodes><leafValues>0.13742709 -0.037833855</leafValues></_>
<_><internalNodes>0 -1 4758 0.04373932</internalNodes><leafValues>-0.02858721 0.22953191</leafValues></_>
<_><internalNodes>0 -1 4759 0.009269714</internalNodes><leafValues>-0.083885446 0.09145705</leafValues></_>
<_><internalNodes>0 -1 4760 0.024650574</internalNodes><leafValues>0.014972176 -0.47933415</leafValues></_>
<_><internalNodes>0 -1 4761 0.0034103394</internalNodes><leafValues>0.024736688 -0.24205351</leafValues></_>
<_><internalNodes>0 -1 4762 0.030464172</internalNodes><leafValues>0.034861017 -0.14658703</leafValues></_>
<_><internalNodes>0 -1 4763 -0.0023117065</internalNodes><leafValues>0.0511912 -0.1294685</leafValues></_>
<_><internalNodes>0 -1 4764 0.0049209595</internalNodes><leafValues>-0.049339913 0.11693378</leafValues></_>
<_><internalNodes>0 -1 4765 -0.0046463013</internalNodes><leafValues>-0.21994685 0.022910923</leafValues></_>
<_><internalNodes>0 -1 4766 0.005744934</internalNodes><leafValues>0.031137532 -0.19435488</leafValues></_>
<_><internalNodes>0 -1 4767 0.0014419556</internalNodes><leafValues>-0.099538505 0.078068286</leafValues></_>
<_><internalNodes>0 -1 4768 0.034858704</internalNodes><leafValues>-0.06056002 0.10453</leafValues></_>
<_><internalNodes>0 -1 4769 -0.016410828</internalNodes><leafValues>0.20975588 -0.027974583</leafValues></_>
<_><internalNodes>0 -1 4770 0.015541077</internalNodes><leafValues>-0.059062414 0.106829055</leafValues></_>
<_><internalNodes>0 -1 4771 0.0007095337</internalNodes><leafValues>-0.0469686 0.12427677</leafValues></_>
<_><internalNodes>0 -1 4772 -0.050971985</internalNodes><leafValues>-0.36299753 0.01582036</leafValues></_>
<_><internalNodes>0 -1 4773 -0.0011672974</internalNodes><leafValues>0.108871624 -0.05026225</leafValues></_>
<_><internalNodes>0 -1 4774 -0.0050582886</internalNodes><leafValues>-0.27259895 0.021228505</leafValues></_>
<_><internalNodes>0 -1 4775 -0.0033187866</internalNodes><leafValues>-0.13651069 0.044438425</leafValues></_>
<_><internalNodes>0 -1 4776 -0.050971985</internalNodes><leafValues>-0.596883 0.011207458</leafValues></_>
<_><internalNodes>0 -1 4777 -0.0007095337</internalNodes><leafValues>0.061854567 -0.069578215</leafValues></_>
<_><internalNodes>0 -1 4778 -0.010688782</internalNodes><leafValues>0.108749025 -0.051367335</leafValues></_>
<_><internalNodes>0 -1 4779 -0.0073013306</internalNodes><leafValues>0.301946 -0.024340471</leafValues></_>
<_><internalNodes>0 -1 4780 0.0030899048</internalNodes><leafValues>0.03006553 -0.18179075</leafValues></_>
<_><internalNodes>0 -1 4781 0.004737854</internalNodes><leafValues>-0.020276815 0.25639623</leafValues></_>
<_><internalNodes>0 -1 4782 0.003227234</internalNodes><leafValues>0.028729962 -0.18910362</leafValues></_>
<_><internalNodes>0 -1 4783 -0.0014877319</internalNodes><leafValues>0.06828968 -0.054599248</leafValues></_>
<_><internalNodes>0 -1 4784 -0.01700592</internalNodes><leafValues>0.2345626 -0.028235044</leafValues></_>
<_><internalNodes>0 -1 4785 -0.0022201538</internalNodes><leafValues>0.11302862 -0.045620702</leafValues></_>
<_><internalNodes>0 -1 4786 0.0025405884</internalNodes><leafValues>-0.036353413 0.1675604</leafValues></_>
<_><internalNodes>0 -1 4787 0.0031356812</internalNodes><leafValues>-0.058466375 0.09319986</leafValues></_>
<_><internalNodes>0 -1 4788 0.011054993</internalNodes><leafValues>-0.036923684 0.17837064</leafValues></_>
<_><internalNodes>0 -1 4789 0.029823303</internalNodes><leafValues>0.012268119 -0.5232906</leafValues></_>
<_><internalNodes>0 -1 4790 0.011650085</internalNodes><leafValues>0.012650525 -0.48829314</leafValues></_>
<_><internalNodes>0 -1 4791 0.51880646</internalNodes><leafValues>-0.016754925 0.26882625</leafValues></_>
<_><internalNodes>0 -1 4792 0.004234314</internalNodes><leafValues>0.01685936 -0.306329</leafValues></_>
<_><internalNodes>0 -1 4793 -0.0032730103</internalNodes><leafValues>-0.20270701 0.030916579</leafValues></_>
<_><internalNodes>0 -1 4794 0.04698944</internalNodes><leafValues>-0.01481078 0.44969386</leafValues></_>
<_><internalNodes>0 -1 4795 0.0010299683</internalNodes><leafValues>-0.0722442 0.07058278</leafValues></_>
<_><internalNodes>0 -1 4796 -0.0014877319</internalNodes><leafValues>-0.1912034 0.03644385</leafValues></_>
<_><internalNodes>0 -1 4797 0.04172516</internalNodes><leafValues>-0.014898093 0.37687835</leafValues></_>
<_><internalNodes>0 -1 4798 0.010002136</internalNodes><leafValues>0.022246001 -0.26540548</leafValues></_>
<_><internalNodes>0 -1 4799 0.00048065186</internalNodes><leafValues>-0.041557193 0.19963866</leafValues></_>
<_><internalNodes>0 -1 4800 -0.00025177002</internalNodes><leafValues>0.13424422 -0.061386134</leafValues></_>
<_><internalNodes>0 -1 4801 -0.0008010864</internalNodes><leafValues>-0.092144996 0.06264826</leafValues></_>
<_><internalNodes>0 -1 4802 -0.37259674</internalNodes><leafValues>0.32027882 -0.021828804</leafValues></_>
<_><internalNodes>0 -1 4803 0.007575989</internalNodes><leafValues>0.009294181 -0.61344355</leafValues></_>
<_><internalNodes>0 -1 4804 0.0009841919</internalNodes><leafValues>-0.034794398 0.11696767</leafValues></_>
<_><internalNodes>0 -1 4805 -0.0012588501</internalNodes><leafValues>-0.11527893 0.044892065</leafValues></_>
<_><internalNodes>0 -1 4806 0.0036392212</internalNodes><leafValues>0.017826252 -0.29709738</leafValues></_>
<_><internalNodes>0 -1 4807 0.0022659302</internalNodes><leafValues>-0.22518821 0.026203409</leafValues></_>
<_><internalNodes>0 -1 4808 -0.009223938</internalNodes><leafValues>-0.20768322 0.030486168</leafValues></_>
<_><internalNodes>0 -1 4809 0.11936188</internalNodes><leafValues>0.010608615 -0.47294345</leafValues></_>
<_><internalNodes>0 -1 4810 -0.10929108</internalNodes><leafValues>-0.55964106 0.010157912</leafValues></_>
<_><internalNodes>0 -1 4811 -0.0035934448</internalNodes><leafValues>0.18939616 -0.023800615</leafValues></_>
<_><internalNodes>0 -1 4812 0.0009841919</internalNodes><leafValues>-0.057393342 0.08618593</leafValues></_>
<_><internalNodes>0 -1 4813 0.0012130737</internalNodes><leafValues>0.02856167 -0.19508612</leafValues></_>
<_><internalNodes>0 -1 4814 0.007896423</internalNodes><leafValues>0.03830927 -0.14486447</leafValues></_>
<_><internalNodes>0 -1 4815 -0.0060653687</internalNodes><leafValues>0.15238714 -0.030015375</leafValues></_>
<_><internalNodes>0 -1 4816 -0.002632141</internalNodes><leafValues>-0.2911483 0.020989725</leafValues></_>
<_><internalNodes>0 -1 4817 -0.01815033</internalNodes><leafValues>0.07519002 -0.070734605</leafValues></_>
<_><internalNodes>0 -1 4818 0.012245178</internalNodes><leafValues>-0.049224872 0.09904994</leafValues></_>
<_><internalNodes>0 -1 4819 0.03513336</internalNodes><leafValues>-0.05555452 0.11582331</leafValues></_>
<_><internalNodes>0 -1 4820 0.007896423</internalNodes><leafValues>-0.031196546 0.15522873</leafValues></_>
<_><internalNodes>0 -1 4821 0.0033187866</internalNodes><leafValues>0.022568531 -0.20178849</leafValues></_>
</weakClassifiers></_>
</stages>
<features>
<_><rects><_>4 6 17 12 -1.0</_><_>4 10 17 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 24 2 -1.0</_><_>8 2 8 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 12 5 -1.0</_><_>10 5 4 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 3 12 9 -1.0</_><_>6 6 12 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 6 22 -1.0</_><_>21 0 3 22 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 10 8 11 -1.0</_><_>4 10 4 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 17 10 6 -1.0</_><_>7 19 10 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 4 10 12 -1.0</_><_>7 10 10 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 24 3 -1.0</_><_>8 2 8 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 7 16 9 -1.0</_><_>3 10 16 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 1 6 19 -1.0</_><_>21 1 3 19 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 4 9 6 -1.0</_><_>11 4 3 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 6 16 -1.0</_><_>3 0 3 16 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 13 6 -1.0</_><_>5 5 13 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 20 10 2 -1.0</_><_>16 20 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 12 10 -1.0</_><_>6 10 12 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 6 14 -1.0</_><_>9 12 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 13 8 10 -1.0</_><_>4 13 4 5 2.0</_><_>8 18 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 5 1 10 -1.0</_><_>7 10 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 0 3 3 -1.0</_><_>13 0 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 6 1 8 -1.0</_><_>16 10 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 11 4 3 -1.0</_><_>19 12 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 11 5 3 -1.0</_><_>19 12 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 0 3 4 -1.0</_><_>13 0 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 6 2 8 -1.0</_><_>13 6 1 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 24 22 -1.0</_><_>12 1 12 22 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 20 10 4 -1.0</_><_>7 22 10 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 13 7 3 -1.0</_><_>1 14 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 2 10 3 -1.0</_><_>19 2 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 10 5 -1.0</_><_>5 0 5 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 8 12 2 -1.0</_><_>6 9 12 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 12 9 -1.0</_><_>10 1 4 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 20 24 2 -1.0</_><_>8 20 8 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 11 16 6 -1.0</_><_>4 14 16 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 9 12 2 -1.0</_><_>6 10 12 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 6 17 -1.0</_><_>3 2 3 17 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 11 2 -1.0</_><_>6 6 11 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 13 4 3 -1.0</_><_>3 14 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 6 10 12 -1.0</_><_>8 6 5 6 2.0</_><_>13 12 5 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 1 9 17 -1.0</_><_>18 1 3 17 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 9 22 15 -1.0</_><_>11 9 11 15 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 6 4 6 -1.0</_><_>11 6 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 2 3 4 -1.0</_><_>15 2 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 3 4 -1.0</_><_>10 0 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 3 3 -1.0</_><_>10 1 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 3 17 21 -1.0</_><_>1 10 17 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 12 4 10 -1.0</_><_>11 17 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 15 6 -1.0</_><_>3 2 15 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 2 4 17 -1.0</_><_>19 2 2 17 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 4 20 -1.0</_><_>2 0 2 20 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 4 4 10 -1.0</_><_>12 4 2 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 24 4 -1.0</_><_>8 1 8 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 7 12 -1.0</_><_>14 10 7 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 2 6 16 -1.0</_><_>21 2 3 16 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 3 8 -1.0</_><_>6 10 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 6 21 -1.0</_><_>4 0 3 21 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 3 6 11 -1.0</_><_>11 3 2 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 1 18 6 -1.0</_><_>3 3 18 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 8 1 15 -1.0</_><_>12 13 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 20 13 4 -1.0</_><_>7 22 13 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 10 22 3 -1.0</_><_>1 11 22 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 20 3 -1.0</_><_>1 1 20 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 1 3 3 -1.0</_><_>14 1 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 1 3 4 -1.0</_><_>14 1 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 5 2 4 -1.0</_><_>14 5 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 4 23 -1.0</_><_>22 0 2 23 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 22 23 -1.0</_><_>12 0 11 23 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 4 12 -1.0</_><_>2 1 2 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 8 4 2 -1.0</_><_>7 9 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 11 6 11 -1.0</_><_>19 11 3 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 1 4 3 -1.0</_><_>19 2 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 4 6 12 -1.0</_><_>20 4 2 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 6 10 -1.0</_><_>11 5 6 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 4 6 20 -1.0</_><_>13 14 6 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 18 6 3 -1.0</_><_>17 19 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 17 3 6 -1.0</_><_>11 17 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 5 7 18 -1.0</_><_>8 14 7 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 13 5 4 -1.0</_><_>5 15 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 5 6 12 -1.0</_><_>5 5 3 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 3 5 -1.0</_><_>9 0 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 9 4 3 -1.0</_><_>20 10 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 3 7 -1.0</_><_>9 0 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 14 14 -1.0</_><_>5 5 7 7 2.0</_><_>12 12 7 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 12 16 -1.0</_><_>5 5 6 8 2.0</_><_>11 13 6 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 10 4 3 -1.0</_><_>19 11 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 8 7 2 -1.0</_><_>11 9 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 10 3 -1.0</_><_>5 2 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 12 3 -1.0</_><_>10 6 4 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 0 8 19 -1.0</_><_>20 0 4 19 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 3 10 9 -1.0</_><_>7 6 10 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 13 10 10 -1.0</_><_>3 13 5 5 2.0</_><_>8 18 5 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 14 10 -1.0</_><_>6 10 14 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 5 6 16 -1.0</_><_>7 13 6 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 20 12 2 -1.0</_><_>16 20 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 12 15 2 -1.0</_><_>5 13 15 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 0 8 10 -1.0</_><_>15 0 4 5 2.0</_><_>19 5 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 10 8 9 -1.0</_><_>4 10 4 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 8 2 3 -1.0</_><_>11 9 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 14 14 -1.0</_><_>5 5 7 7 2.0</_><_>12 12 7 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 10 6 3 -1.0</_><_>11 10 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 12 7 3 -1.0</_><_>15 13 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 3 3 -1.0</_><_>10 9 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 8 1 4 -1.0</_><_>16 10 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 17 10 6 -1.0</_><_>6 19 10 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 3 4 -1.0</_><_>10 1 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 15 3 3 -1.0</_><_>3 16 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 7 10 9 -1.0</_><_>0 10 10 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 19 5 3 -1.0</_><_>16 20 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 14 6 3 -1.0</_><_>18 15 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 5 3 -1.0</_><_>0 2 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 6 3 -1.0</_><_>11 1 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 14 7 3 -1.0</_><_>17 15 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 1 8 8 -1.0</_><_>2 1 4 4 2.0</_><_>6 5 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 3 10 21 -1.0</_><_>11 10 10 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 18 9 -1.0</_><_>4 3 18 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 14 3 3 -1.0</_><_>4 15 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 11 15 10 -1.0</_><_>8 16 15 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 11 12 3 -1.0</_><_>16 11 4 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 1 4 11 -1.0</_><_>22 1 2 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 6 4 -1.0</_><_>11 0 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 7 10 2 -1.0</_><_>6 8 10 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 2 12 -1.0</_><_>11 0 1 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 10 4 3 -1.0</_><_>0 11 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 20 5 4 -1.0</_><_>13 22 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 22 23 -1.0</_><_>11 1 11 23 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 2 4 3 -1.0</_><_>1 3 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 3 6 12 -1.0</_><_>20 3 2 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 6 4 8 -1.0</_><_>7 6 2 4 2.0</_><_>9 10 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 16 3 6 -1.0</_><_>12 16 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 8 5 3 -1.0</_><_>19 9 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 15 2 -1.0</_><_>8 1 15 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 5 9 10 -1.0</_><_>7 10 9 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 19 3 3 -1.0</_><_>4 20 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 3 2 -1.0</_><_>10 0 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 6 11 -1.0</_><_>2 1 2 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 6 11 -1.0</_><_>2 0 2 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 8 6 5 -1.0</_><_>13 8 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 3 2 10 -1.0</_><_>12 3 1 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 4 14 14 -1.0</_><_>5 4 7 7 2.0</_><_>12 11 7 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 21 4 -1.0</_><_>9 0 7 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 19 3 5 -1.0</_><_>12 19 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 1 9 9 -1.0</_><_>7 4 9 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 14 3 2 -1.0</_><_>2 15 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 6 16 -1.0</_><_>4 0 3 16 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 8 17 6 -1.0</_><_>6 10 17 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 0 12 4 -1.0</_><_>18 0 6 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 4 4 5 -1.0</_><_>10 4 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 11 19 8 -1.0</_><_>2 15 19 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 21 21 2 -1.0</_><_>9 21 7 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 5 4 4 -1.0</_><_>14 5 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 4 6 4 -1.0</_><_>7 6 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 13 15 2 -1.0</_><_>10 13 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 18 8 6 -1.0</_><_>7 20 8 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 3 13 14 -1.0</_><_>4 10 13 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 18 6 -1.0</_><_>5 2 18 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 1 3 3 -1.0</_><_>13 1 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 4 6 16 -1.0</_><_>21 4 3 16 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 9 5 3 -1.0</_><_>0 10 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 9 5 3 -1.0</_><_>0 10 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 2 3 3 -1.0</_><_>11 2 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 5 3 3 -1.0</_><_>21 6 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 4 3 -1.0</_><_>10 9 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 9 2 6 -1.0</_><_>11 11 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 6 1 8 -1.0</_><_>16 10 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 4 11 -1.0</_><_>2 1 2 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 4 16 -1.0</_><_>2 0 2 16 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 20 22 -1.0</_><_>13 0 10 22 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 2 20 21 -1.0</_><_>11 2 10 21 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 1 3 4 -1.0</_><_>8 1 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 16 7 6 -1.0</_><_>9 18 7 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 8 10 -1.0</_><_>5 5 4 5 2.0</_><_>9 10 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 12 3 3 -1.0</_><_>2 13 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 1 14 9 -1.0</_><_>4 4 14 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 20 8 3 -1.0</_><_>15 21 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 8 2 -1.0</_><_>6 0 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 5 6 14 -1.0</_><_>6 5 3 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 15 3 4 -1.0</_><_>12 15 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 11 7 3 -1.0</_><_>17 12 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 8 18 4 -1.0</_><_>8 8 6 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 14 16 -1.0</_><_>4 6 7 8 2.0</_><_>11 14 7 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 12 6 2 -1.0</_><_>16 12 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 5 6 13 -1.0</_><_>19 5 3 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 9 12 2 -1.0</_><_>11 9 6 1 2.0</_><_>17 10 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 18 8 6 -1.0</_><_>15 18 4 3 2.0</_><_>19 21 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 5 14 -1.0</_><_>11 13 5 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 6 6 5 -1.0</_><_>9 6 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 4 2 8 -1.0</_><_>12 4 1 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 3 5 -1.0</_><_>12 0 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 9 12 -1.0</_><_>6 10 9 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 16 5 3 -1.0</_><_>2 17 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 2 3 4 -1.0</_><_>15 2 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 4 22 -1.0</_><_>22 0 2 22 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 0 2 18 -1.0</_><_>23 0 1 18 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 16 4 3 -1.0</_><_>3 17 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 1 6 12 -1.0</_><_>12 1 2 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 6 16 -1.0</_><_>0 6 3 8 2.0</_><_>3 14 3 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 18 3 5 -1.0</_><_>10 18 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 3 12 -1.0</_><_>6 10 3 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 10 5 -1.0</_><_>5 0 5 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 1 6 8 -1.0</_><_>15 1 3 4 2.0</_><_>18 5 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 0 6 20 -1.0</_><_>20 0 3 20 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 6 4 12 -1.0</_><_>15 10 4 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 17 8 4 -1.0</_><_>4 17 4 2 2.0</_><_>8 19 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 12 11 -1.0</_><_>10 1 4 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 1 20 6 -1.0</_><_>3 3 20 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 10 6 11 -1.0</_><_>4 10 3 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 10 19 3 -1.0</_><_>5 11 19 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 22 8 2 -1.0</_><_>7 23 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 0 4 3 -1.0</_><_>19 1 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 24 23 -1.0</_><_>12 1 12 23 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 3 2 11 -1.0</_><_>11 3 1 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 14 8 8 -1.0</_><_>13 14 4 4 2.0</_><_>17 18 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 3 8 -1.0</_><_>8 0 1 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 1 3 1 -1.0</_><_>11 1 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 20 3 2 -1.0</_><_>12 20 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 9 3 3 -1.0</_><_>9 10 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 12 18 -1.0</_><_>9 11 12 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 9 10 -1.0</_><_>6 10 9 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 7 2 1 -1.0</_><_>13 7 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 5 22 14 -1.0</_><_>2 5 11 7 2.0</_><_>13 12 11 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 4 10 -1.0</_><_>10 5 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 19 2 -1.0</_><_>0 1 19 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 7 3 3 -1.0</_><_>20 8 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 3 4 -1.0</_><_>8 0 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 4 15 -1.0</_><_>22 0 2 15 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 1 20 23 -1.0</_><_>13 1 10 23 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 1 4 3 -1.0</_><_>18 2 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 6 3 -1.0</_><_>3 0 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 5 4 12 -1.0</_><_>22 5 2 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 10 12 -1.0</_><_>5 5 5 6 2.0</_><_>10 11 5 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 10 16 10 -1.0</_><_>4 15 16 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 7 2 14 -1.0</_><_>8 14 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 4 3 3 -1.0</_><_>20 5 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 16 3 6 -1.0</_><_>12 16 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 12 6 -1.0</_><_>7 4 12 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 4 20 -1.0</_><_>2 0 2 20 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 8 15 2 -1.0</_><_>8 9 15 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 17 4 3 -1.0</_><_>3 18 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 15 6 3 -1.0</_><_>18 16 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 4 3 3 -1.0</_><_>0 5 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 9 3 3 -1.0</_><_>2 10 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 11 7 3 -1.0</_><_>9 12 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 8 5 3 -1.0</_><_>9 9 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 3 6 -1.0</_><_>15 0 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 15 3 3 -1.0</_><_>19 16 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 14 4 2 -1.0</_><_>12 14 2 1 2.0</_><_>14 15 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 3 11 -1.0</_><_>15 0 1 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 9 2 5 -1.0</_><_>13 9 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 7 6 6 -1.0</_><_>4 9 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 24 23 -1.0</_><_>8 0 8 23 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 5 4 -1.0</_><_>5 8 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 12 4 3 -1.0</_><_>0 13 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 12 4 6 -1.0</_><_>3 12 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 1 6 9 -1.0</_><_>20 1 2 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 20 16 -1.0</_><_>2 8 20 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 11 6 3 -1.0</_><_>9 11 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 4 7 -1.0</_><_>12 6 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 7 18 5 -1.0</_><_>7 7 6 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 6 1 -1.0</_><_>10 0 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 11 8 6 -1.0</_><_>8 11 4 3 2.0</_><_>12 14 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 1 3 6 -1.0</_><_>9 1 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 18 12 6 -1.0</_><_>1 18 6 3 2.0</_><_>7 21 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 8 16 14 -1.0</_><_>3 8 8 7 2.0</_><_>11 15 8 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 12 4 3 -1.0</_><_>18 13 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 5 9 -1.0</_><_>14 9 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 9 10 3 -1.0</_><_>13 10 10 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 3 3 -1.0</_><_>10 10 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 14 6 10 -1.0</_><_>16 14 3 5 2.0</_><_>19 19 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 19 4 2 -1.0</_><_>11 20 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 17 2 3 -1.0</_><_>18 18 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 17 5 3 -1.0</_><_>2 18 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 16 11 6 -1.0</_><_>8 18 11 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 18 3 4 -1.0</_><_>11 18 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 6 7 -1.0</_><_>12 7 2 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 7 16 -1.0</_><_>10 13 7 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 12 6 12 -1.0</_><_>3 12 3 6 2.0</_><_>6 18 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 3 7 21 -1.0</_><_>6 10 7 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 2 6 -1.0</_><_>5 2 1 3 2.0</_><_>6 5 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 3 5 -1.0</_><_>9 0 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 7 18 4 -1.0</_><_>12 7 6 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 1 18 23 -1.0</_><_>10 1 9 23 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 0 6 20 -1.0</_><_>18 0 3 20 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 13 3 3 -1.0</_><_>18 14 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 21 3 -1.0</_><_>0 7 21 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 5 3 -1.0</_><_>10 17 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 20 3 2 -1.0</_><_>13 20 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 10 6 -1.0</_><_>11 5 5 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 6 9 -1.0</_><_>12 6 2 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 14 5 6 -1.0</_><_>3 16 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 10 10 -1.0</_><_>10 5 5 5 2.0</_><_>15 10 5 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 1 3 6 -1.0</_><_>14 1 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 9 18 2 -1.0</_><_>10 9 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 4 6 10 -1.0</_><_>10 4 2 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 14 6 8 -1.0</_><_>17 14 3 4 2.0</_><_>20 18 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 11 9 2 -1.0</_><_>4 11 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 16 5 3 -1.0</_><_>18 17 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 0 6 15 -1.0</_><_>18 0 2 15 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 6 6 9 -1.0</_><_>4 6 3 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 2 3 5 -1.0</_><_>14 2 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 18 3 6 -1.0</_><_>11 18 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 0 2 1 -1.0</_><_>18 0 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 5 6 -1.0</_><_>7 5 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 20 18 2 -1.0</_><_>9 20 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 8 10 -1.0</_><_>10 5 4 5 2.0</_><_>14 10 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 6 13 -1.0</_><_>3 1 3 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 8 1 2 -1.0</_><_>8 9 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 2 10 3 -1.0</_><_>19 2 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 6 22 12 -1.0</_><_>1 10 22 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 5 18 14 -1.0</_><_>2 5 9 7 2.0</_><_>11 12 9 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 4 5 -1.0</_><_>13 6 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 18 23 -1.0</_><_>11 0 9 23 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 4 3 -1.0</_><_>10 8 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 17 6 4 -1.0</_><_>14 17 3 2 2.0</_><_>17 19 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 10 18 3 -1.0</_><_>0 11 18 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 2 3 3 -1.0</_><_>16 2 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 6 14 -1.0</_><_>9 12 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 4 13 -1.0</_><_>2 0 2 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 15 6 5 -1.0</_><_>4 15 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 4 6 6 -1.0</_><_>10 6 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 5 12 -1.0</_><_>0 6 5 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 2 4 7 -1.0</_><_>15 2 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 19 7 3 -1.0</_><_>16 20 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 10 9 -1.0</_><_>2 3 10 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 8 12 -1.0</_><_>6 10 8 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 3 3 -1.0</_><_>10 9 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 18 4 6 -1.0</_><_>10 20 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 6 3 -1.0</_><_>2 1 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 3 4 -1.0</_><_>15 0 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 13 5 2 -1.0</_><_>4 14 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 11 6 11 -1.0</_><_>20 11 3 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 3 10 19 -1.0</_><_>19 3 5 19 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 14 3 3 -1.0</_><_>12 14 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 2 3 3 -1.0</_><_>9 2 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 2 3 -1.0</_><_>11 10 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 6 8 -1.0</_><_>13 5 2 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 10 3 1 -1.0</_><_>7 10 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 10 6 14 -1.0</_><_>7 17 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 17 8 2 -1.0</_><_>3 17 4 1 2.0</_><_>7 18 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 13 12 6 -1.0</_><_>2 16 12 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 9 2 3 -1.0</_><_>12 10 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 2 10 -1.0</_><_>1 1 1 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 12 12 -1.0</_><_>10 0 4 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 15 6 -1.0</_><_>9 6 5 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 20 3 4 -1.0</_><_>10 20 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 1 3 2 -1.0</_><_>12 1 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 3 4 -1.0</_><_>11 15 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 4 2 8 -1.0</_><_>12 4 1 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 6 4 -1.0</_><_>12 6 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 1 4 20 -1.0</_><_>5 1 2 20 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 4 2 -1.0</_><_>14 7 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 22 22 -1.0</_><_>11 1 11 22 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 2 3 5 -1.0</_><_>15 2 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 1 2 2 -1.0</_><_>20 1 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 9 18 1 -1.0</_><_>11 9 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 13 1 3 -1.0</_><_>11 14 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 6 2 3 -1.0</_><_>21 7 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 6 21 -1.0</_><_>21 0 3 21 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 4 4 4 -1.0</_><_>22 4 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 11 5 3 -1.0</_><_>19 12 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 4 6 14 -1.0</_><_>12 11 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 4 8 -1.0</_><_>9 2 2 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 12 4 10 -1.0</_><_>12 12 2 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 4 2 6 -1.0</_><_>11 4 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 12 14 -1.0</_><_>6 5 6 7 2.0</_><_>12 12 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 13 6 10 -1.0</_><_>16 13 3 5 2.0</_><_>19 18 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 12 6 12 -1.0</_><_>16 12 3 6 2.0</_><_>19 18 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 10 3 2 -1.0</_><_>7 10 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 12 5 4 -1.0</_><_>15 14 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 6 9 -1.0</_><_>5 8 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 2 3 3 -1.0</_><_>10 2 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 15 3 9 -1.0</_><_>15 15 1 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 10 3 3 -1.0</_><_>2 11 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 5 5 9 -1.0</_><_>4 8 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 5 3 -1.0</_><_>10 10 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 6 3 15 -1.0</_><_>18 6 1 15 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 4 6 -1.0</_><_>0 5 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 21 24 2 -1.0</_><_>8 21 8 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 3 13 21 -1.0</_><_>11 10 13 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 14 6 3 -1.0</_><_>10 15 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 1 4 14 -1.0</_><_>19 8 4 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 7 12 -1.0</_><_>7 6 7 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 3 6 -1.0</_><_>11 0 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 4 8 -1.0</_><_>22 0 2 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 12 2 -1.0</_><_>11 1 12 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 14 4 3 -1.0</_><_>19 15 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 15 6 3 -1.0</_><_>8 16 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 15 7 3 -1.0</_><_>8 16 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 18 7 3 -1.0</_><_>1 19 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 15 3 7 -1.0</_><_>13 15 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 8 15 3 -1.0</_><_>12 8 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 8 4 16 -1.0</_><_>9 16 4 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 7 5 2 -1.0</_><_>13 8 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 6 4 -1.0</_><_>14 8 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 16 9 6 -1.0</_><_>0 18 9 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 14 3 3 -1.0</_><_>19 15 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 11 4 -1.0</_><_>7 4 11 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 1 2 3 -1.0</_><_>20 2 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 2 19 -1.0</_><_>1 0 1 19 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 5 6 9 -1.0</_><_>2 5 2 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 4 13 -1.0</_><_>12 10 2 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 9 9 -1.0</_><_>11 0 3 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 1 4 8 -1.0</_><_>12 5 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 13 10 10 -1.0</_><_>11 13 5 5 2.0</_><_>16 18 5 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 6 7 12 -1.0</_><_>3 10 7 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 8 20 -1.0</_><_>4 0 4 20 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 0 6 15 -1.0</_><_>20 0 3 15 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 6 3 8 -1.0</_><_>15 10 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 4 10 -1.0</_><_>4 0 2 5 2.0</_><_>6 5 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 4 16 -1.0</_><_>9 12 4 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 18 8 6 -1.0</_><_>8 20 8 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 16 4 4 -1.0</_><_>5 16 2 2 2.0</_><_>7 18 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 3 3 -1.0</_><_>0 7 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 10 16 3 -1.0</_><_>4 11 16 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 2 20 22 -1.0</_><_>11 2 10 22 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 2 2 20 -1.0</_><_>13 2 1 20 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 3 3 -1.0</_><_>10 9 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 14 14 -1.0</_><_>5 5 7 7 2.0</_><_>12 12 7 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 3 2 1 -1.0</_><_>19 3 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 1 6 3 -1.0</_><_>12 1 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 11 3 3 -1.0</_><_>19 12 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 1 5 18 -1.0</_><_>13 10 5 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 11 4 3 -1.0</_><_>10 12 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 3 6 -1.0</_><_>8 2 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 3 2 12 -1.0</_><_>23 3 1 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 9 13 3 -1.0</_><_>6 10 13 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 20 5 3 -1.0</_><_>4 21 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 13 2 3 -1.0</_><_>18 14 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 3 6 -1.0</_><_>8 0 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 2 4 3 -1.0</_><_>20 3 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 10 6 4 -1.0</_><_>9 10 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 0 4 1 -1.0</_><_>17 0 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 14 1 10 -1.0</_><_>11 19 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 1 12 -1.0</_><_>10 13 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 17 3 6 -1.0</_><_>12 17 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 8 9 -1.0</_><_>4 3 8 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 19 3 5 -1.0</_><_>14 19 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 3 18 14 -1.0</_><_>6 3 9 7 2.0</_><_>15 10 9 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 2 5 -1.0</_><_>10 5 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 11 3 3 -1.0</_><_>3 12 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 8 3 3 -1.0</_><_>20 9 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 5 6 5 -1.0</_><_>10 5 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 4 2 7 -1.0</_><_>12 4 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 17 7 3 -1.0</_><_>16 18 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 10 3 3 -1.0</_><_>6 10 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 24 22 -1.0</_><_>8 0 8 22 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 21 14 2 -1.0</_><_>17 21 7 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 4 15 -1.0</_><_>2 0 2 15 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 4 9 -1.0</_><_>2 0 2 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 6 1 3 -1.0</_><_>12 7 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 8 2 9 -1.0</_><_>16 11 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 0 3 4 -1.0</_><_>16 0 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 6 1 18 -1.0</_><_>12 12 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 18 8 4 -1.0</_><_>4 18 4 2 2.0</_><_>8 20 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 5 3 -1.0</_><_>0 4 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 13 10 -1.0</_><_>6 10 13 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 14 4 6 -1.0</_><_>5 14 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 7 18 5 -1.0</_><_>8 7 6 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 10 2 10 -1.0</_><_>13 15 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 16 8 8 -1.0</_><_>3 16 4 4 2.0</_><_>7 20 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 13 10 3 -1.0</_><_>0 14 10 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 1 7 6 -1.0</_><_>12 3 7 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 19 3 4 -1.0</_><_>10 19 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 22 16 -1.0</_><_>0 3 11 8 2.0</_><_>11 11 11 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 9 3 3 -1.0</_><_>19 10 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 4 2 12 -1.0</_><_>16 8 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 9 10 12 -1.0</_><_>12 15 10 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 11 19 12 -1.0</_><_>3 15 19 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 11 4 6 -1.0</_><_>10 13 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 3 5 -1.0</_><_>14 0 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 11 2 3 -1.0</_><_>20 12 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 0 5 6 -1.0</_><_>19 2 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 18 5 3 -1.0</_><_>11 19 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 19 6 4 -1.0</_><_>12 19 3 2 2.0</_><_>15 21 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 3 3 -1.0</_><_>10 7 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 12 4 -1.0</_><_>12 6 6 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 20 23 -1.0</_><_>13 0 10 23 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 1 4 21 -1.0</_><_>22 1 2 21 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 1 6 18 -1.0</_><_>19 1 2 18 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 3 11 6 -1.0</_><_>7 5 11 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 16 6 -1.0</_><_>6 2 16 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 3 3 13 -1.0</_><_>17 3 1 13 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 17 5 3 -1.0</_><_>18 18 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 22 8 -1.0</_><_>0 0 11 4 2.0</_><_>11 4 11 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 3 3 -1.0</_><_>6 5 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 4 4 -1.0</_><_>12 6 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 12 4 3 -1.0</_><_>4 13 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 15 2 3 -1.0</_><_>3 16 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 16 5 6 -1.0</_><_>5 18 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 1 6 3 -1.0</_><_>9 1 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 12 4 -1.0</_><_>7 4 12 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 3 7 -1.0</_><_>11 7 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 4 3 16 -1.0</_><_>15 4 1 16 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 7 4 2 -1.0</_><_>15 8 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 1 3 3 -1.0</_><_>2 2 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 9 3 -1.0</_><_>1 1 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 4 3 -1.0</_><_>10 16 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 3 5 -1.0</_><_>12 0 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 3 4 -1.0</_><_>11 16 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 4 1 12 -1.0</_><_>7 10 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 20 12 4 -1.0</_><_>12 22 12 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 1 7 16 -1.0</_><_>8 9 7 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 2 3 -1.0</_><_>10 17 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 17 3 6 -1.0</_><_>8 17 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 12 8 12 -1.0</_><_>1 12 4 6 2.0</_><_>5 18 4 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 13 6 10 -1.0</_><_>2 13 3 5 2.0</_><_>5 18 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 11 3 12 -1.0</_><_>11 17 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 3 3 4 -1.0</_><_>13 3 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 13 4 9 -1.0</_><_>12 13 2 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 10 8 -1.0</_><_>11 5 5 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 8 15 1 -1.0</_><_>8 8 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 16 4 3 -1.0</_><_>18 17 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 14 12 -1.0</_><_>0 3 7 6 2.0</_><_>7 9 7 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 17 8 2 -1.0</_><_>9 18 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 6 14 -1.0</_><_>0 8 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 2 8 -1.0</_><_>12 5 1 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 10 2 3 -1.0</_><_>16 10 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 7 4 3 -1.0</_><_>20 8 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 18 3 5 -1.0</_><_>13 18 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 14 5 3 -1.0</_><_>1 15 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 20 18 1 -1.0</_><_>9 20 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 4 8 9 -1.0</_><_>3 7 8 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 13 6 10 -1.0</_><_>15 13 3 5 2.0</_><_>18 18 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 2 4 1 -1.0</_><_>21 2 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 4 8 -1.0</_><_>3 0 2 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 1 10 8 -1.0</_><_>7 5 10 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 4 8 12 -1.0</_><_>11 4 4 6 2.0</_><_>15 10 4 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 2 6 12 -1.0</_><_>21 2 3 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 2 8 -1.0</_><_>6 10 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 6 15 -1.0</_><_>3 3 3 15 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 18 9 6 -1.0</_><_>7 20 9 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 7 6 6 -1.0</_><_>11 7 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 0 6 4 -1.0</_><_>18 0 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 8 3 6 -1.0</_><_>15 10 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 19 4 4 -1.0</_><_>8 19 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 10 11 10 -1.0</_><_>9 15 11 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 9 4 3 -1.0</_><_>9 10 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 1 5 2 -1.0</_><_>3 2 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 4 22 14 -1.0</_><_>0 4 11 7 2.0</_><_>11 11 11 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 10 13 3 -1.0</_><_>2 11 13 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 4 2 4 -1.0</_><_>14 4 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 18 23 -1.0</_><_>10 0 9 23 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 7 9 6 -1.0</_><_>1 9 9 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 19 8 4 -1.0</_><_>17 19 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 11 7 3 -1.0</_><_>11 12 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 3 3 -1.0</_><_>11 8 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 3 4 -1.0</_><_>9 0 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 4 6 -1.0</_><_>5 0 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 6 17 -1.0</_><_>2 1 2 17 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 4 15 -1.0</_><_>2 3 2 15 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 7 10 -1.0</_><_>10 10 7 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 18 6 3 -1.0</_><_>3 19 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 2 3 4 -1.0</_><_>13 2 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 13 5 3 -1.0</_><_>2 14 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 2 7 -1.0</_><_>12 5 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 3 3 -1.0</_><_>11 8 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 10 6 6 -1.0</_><_>4 10 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 2 2 13 -1.0</_><_>12 2 1 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 3 6 -1.0</_><_>12 0 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 16 10 6 -1.0</_><_>8 18 10 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 11 3 3 -1.0</_><_>2 12 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 2 3 4 -1.0</_><_>7 2 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 4 10 -1.0</_><_>22 0 2 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 13 7 3 -1.0</_><_>2 14 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 2 8 -1.0</_><_>10 1 1 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 4 5 3 -1.0</_><_>14 5 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 4 16 14 -1.0</_><_>4 4 8 7 2.0</_><_>12 11 8 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 20 23 -1.0</_><_>12 0 10 23 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 5 9 -1.0</_><_>5 8 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 5 18 -1.0</_><_>10 12 5 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 1 2 20 -1.0</_><_>23 1 1 20 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 10 6 -1.0</_><_>11 2 10 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 18 3 4 -1.0</_><_>10 18 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 12 12 -1.0</_><_>6 6 6 6 2.0</_><_>12 12 6 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 7 10 12 -1.0</_><_>8 7 5 6 2.0</_><_>13 13 5 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 3 7 21 -1.0</_><_>11 10 7 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 13 3 3 -1.0</_><_>10 14 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 9 2 3 -1.0</_><_>2 10 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 7 18 5 -1.0</_><_>8 7 6 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 6 1 -1.0</_><_>11 0 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 6 4 9 -1.0</_><_>15 9 4 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 10 2 13 -1.0</_><_>5 10 1 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 7 1 2 -1.0</_><_>16 8 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 12 10 12 -1.0</_><_>19 12 5 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 13 5 3 -1.0</_><_>16 14 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 18 6 2 -1.0</_><_>13 18 3 1 2.0</_><_>16 19 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 14 4 2 -1.0</_><_>16 15 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 3 3 3 -1.0</_><_>1 4 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 2 21 4 -1.0</_><_>8 2 7 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 4 6 14 -1.0</_><_>5 4 3 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 5 2 -1.0</_><_>10 9 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 3 2 -1.0</_><_>11 10 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 3 4 3 -1.0</_><_>20 4 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 6 8 -1.0</_><_>12 5 2 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 5 4 3 -1.0</_><_>20 6 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 3 12 -1.0</_><_>8 0 1 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 16 8 8 -1.0</_><_>2 16 4 4 2.0</_><_>6 20 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 0 5 3 -1.0</_><_>19 1 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 12 12 -1.0</_><_>6 4 12 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 19 3 5 -1.0</_><_>9 19 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 4 2 -1.0</_><_>14 7 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 3 2 3 -1.0</_><_>1 4 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 5 14 -1.0</_><_>10 7 5 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 2 7 21 -1.0</_><_>2 9 7 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 9 16 -1.0</_><_>6 14 9 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 2 3 -1.0</_><_>4 0 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 17 3 7 -1.0</_><_>11 17 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 20 24 -1.0</_><_>14 0 10 24 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 12 6 8 -1.0</_><_>17 12 2 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 5 3 -1.0</_><_>0 3 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 17 4 3 -1.0</_><_>11 18 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 4 3 -1.0</_><_>10 17 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 13 18 10 -1.0</_><_>12 13 9 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 4 3 4 -1.0</_><_>16 4 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 3 6 14 -1.0</_><_>20 3 2 14 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 0 2 18 -1.0</_><_>23 0 1 18 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 4 15 16 -1.0</_><_>9 4 5 16 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 13 4 1 -1.0</_><_>9 13 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 20 6 3 -1.0</_><_>1 21 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 17 3 3 -1.0</_><_>17 18 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 6 14 5 -1.0</_><_>10 6 7 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 8 6 5 -1.0</_><_>10 8 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 8 15 6 -1.0</_><_>12 8 5 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 8 5 6 -1.0</_><_>4 11 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 21 24 1 -1.0</_><_>8 21 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 9 6 10 -1.0</_><_>18 9 3 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 11 10 6 -1.0</_><_>7 11 5 3 2.0</_><_>12 14 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 4 2 3 -1.0</_><_>20 5 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 7 3 6 -1.0</_><_>1 9 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 10 4 14 -1.0</_><_>12 17 4 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 1 15 6 -1.0</_><_>8 3 15 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 11 6 4 -1.0</_><_>8 11 3 2 2.0</_><_>11 13 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 6 2 3 -1.0</_><_>9 6 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 11 4 13 -1.0</_><_>13 11 2 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 3 5 6 -1.0</_><_>13 5 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 21 3 3 -1.0</_><_>14 21 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 15 4 8 -1.0</_><_>5 15 2 4 2.0</_><_>7 19 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 17 6 4 -1.0</_><_>4 17 3 2 2.0</_><_>7 19 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 15 4 3 -1.0</_><_>17 16 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 6 7 -1.0</_><_>13 6 2 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 6 16 -1.0</_><_>18 8 6 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 2 3 19 -1.0</_><_>15 2 1 19 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 17 6 6 -1.0</_><_>14 17 3 3 2.0</_><_>17 20 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 16 4 6 -1.0</_><_>12 19 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 8 4 6 -1.0</_><_>16 10 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 8 3 3 -1.0</_><_>11 9 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 7 18 3 -1.0</_><_>6 7 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 14 6 -1.0</_><_>9 5 7 3 2.0</_><_>16 8 7 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 15 2 3 -1.0</_><_>18 16 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 3 5 -1.0</_><_>6 3 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 5 9 -1.0</_><_>5 8 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 6 9 -1.0</_><_>5 9 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 4 10 -1.0</_><_>22 0 2 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 11 4 6 -1.0</_><_>5 14 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 21 10 3 -1.0</_><_>0 22 10 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 15 2 6 -1.0</_><_>12 15 1 3 2.0</_><_>13 18 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 3 4 9 -1.0</_><_>13 3 2 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 3 3 -1.0</_><_>15 0 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 15 3 3 -1.0</_><_>9 16 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 1 10 1 -1.0</_><_>17 1 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 4 22 20 -1.0</_><_>12 4 11 20 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 9 4 4 -1.0</_><_>14 9 2 2 2.0</_><_>16 11 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 20 6 -1.0</_><_>3 0 10 3 2.0</_><_>13 3 10 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 16 4 -1.0</_><_>13 5 8 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 6 18 -1.0</_><_>2 3 2 18 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 20 11 4 -1.0</_><_>10 22 11 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 17 5 3 -1.0</_><_>8 18 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 12 7 3 -1.0</_><_>0 13 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 2 3 4 -1.0</_><_>15 2 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 14 4 3 -1.0</_><_>3 15 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 13 2 8 -1.0</_><_>4 13 1 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 10 6 14 -1.0</_><_>15 10 3 7 2.0</_><_>18 17 3 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 8 16 -1.0</_><_>14 6 4 8 2.0</_><_>18 14 4 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 6 6 -1.0</_><_>5 8 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 3 12 -1.0</_><_>14 0 1 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 7 3 2 -1.0</_><_>6 8 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 16 4 6 -1.0</_><_>16 16 2 3 2.0</_><_>18 19 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 12 3 3 -1.0</_><_>10 13 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 15 13 6 -1.0</_><_>1 18 13 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 16 16 -1.0</_><_>8 6 8 16 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 18 6 3 -1.0</_><_>14 19 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 5 2 8 -1.0</_><_>19 5 1 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 5 4 5 -1.0</_><_>4 5 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 10 3 13 -1.0</_><_>5 10 1 13 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 4 8 14 -1.0</_><_>4 4 4 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 9 9 3 -1.0</_><_>6 10 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 9 3 3 -1.0</_><_>12 10 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 13 6 -1.0</_><_>0 2 13 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 13 9 -1.0</_><_>5 6 13 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 12 8 -1.0</_><_>10 1 4 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 2 8 1 -1.0</_><_>5 2 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 11 9 3 -1.0</_><_>16 11 3 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 18 8 4 -1.0</_><_>11 18 4 2 2.0</_><_>15 20 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 20 12 -1.0</_><_>4 10 20 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 3 6 2 -1.0</_><_>21 3 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 13 10 10 -1.0</_><_>3 13 5 5 2.0</_><_>8 18 5 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 5 7 16 -1.0</_><_>8 13 7 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 6 2 3 -1.0</_><_>14 6 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 20 12 4 -1.0</_><_>6 22 12 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 14 14 -1.0</_><_>5 5 7 7 2.0</_><_>12 12 7 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 9 3 9 -1.0</_><_>12 9 1 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 4 2 7 -1.0</_><_>12 4 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 12 9 1 -1.0</_><_>5 12 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 4 2 -1.0</_><_>10 10 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 14 2 8 -1.0</_><_>11 14 1 4 2.0</_><_>12 18 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 2 3 -1.0</_><_>11 6 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 4 18 14 -1.0</_><_>3 4 9 7 2.0</_><_>12 11 9 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 2 4 3 -1.0</_><_>20 3 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 3 6 -1.0</_><_>11 0 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 0 2 10 -1.0</_><_>17 0 1 5 2.0</_><_>18 5 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 3 5 -1.0</_><_>10 0 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 4 16 -1.0</_><_>2 1 2 16 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 4 18 -1.0</_><_>2 0 2 18 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 5 3 -1.0</_><_>0 2 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 18 6 3 -1.0</_><_>1 19 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 13 8 3 -1.0</_><_>15 14 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 8 2 2 -1.0</_><_>15 9 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 4 18 19 -1.0</_><_>12 4 9 19 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 8 6 6 -1.0</_><_>3 10 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 22 23 -1.0</_><_>12 0 11 23 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 21 3 3 -1.0</_><_>13 21 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 7 6 6 -1.0</_><_>13 9 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 13 6 6 -1.0</_><_>12 16 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 11 3 3 -1.0</_><_>2 12 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 18 6 2 -1.0</_><_>5 18 3 1 2.0</_><_>8 19 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 3 3 -1.0</_><_>10 7 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 1 12 6 -1.0</_><_>12 3 12 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 17 4 2 -1.0</_><_>14 17 2 1 2.0</_><_>16 18 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 3 7 -1.0</_><_>7 0 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 2 6 -1.0</_><_>6 6 1 3 2.0</_><_>7 9 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 24 18 -1.0</_><_>0 2 12 9 2.0</_><_>12 11 12 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 4 13 12 -1.0</_><_>8 10 13 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 6 4 8 -1.0</_><_>7 6 2 4 2.0</_><_>9 10 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 10 18 6 -1.0</_><_>9 10 6 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 1 10 9 -1.0</_><_>7 4 10 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 8 18 -1.0</_><_>7 9 8 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 6 4 9 -1.0</_><_>22 6 2 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 0 9 18 -1.0</_><_>18 0 3 18 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 12 6 -1.0</_><_>6 4 12 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 11 3 3 -1.0</_><_>10 12 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 21 8 3 -1.0</_><_>16 22 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 12 6 12 -1.0</_><_>2 12 3 6 2.0</_><_>5 18 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 9 3 6 -1.0</_><_>1 11 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 17 3 5 -1.0</_><_>12 17 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 12 8 12 -1.0</_><_>0 12 4 6 2.0</_><_>4 18 4 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 21 4 3 -1.0</_><_>10 22 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 13 6 6 -1.0</_><_>2 15 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 2 8 -1.0</_><_>9 5 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 2 4 2 -1.0</_><_>3 3 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 10 3 2 -1.0</_><_>17 10 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 12 6 12 -1.0</_><_>9 18 6 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 17 6 2 -1.0</_><_>8 18 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 12 2 2 -1.0</_><_>15 12 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 15 2 3 -1.0</_><_>19 16 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 7 4 6 -1.0</_><_>20 9 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 17 2 3 -1.0</_><_>5 18 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 6 6 9 -1.0</_><_>16 9 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 4 6 9 -1.0</_><_>9 4 2 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 6 8 -1.0</_><_>12 5 2 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 18 3 6 -1.0</_><_>10 18 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 6 3 -1.0</_><_>10 17 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 15 6 -1.0</_><_>10 6 5 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 1 6 3 -1.0</_><_>14 1 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 4 8 16 -1.0</_><_>8 12 8 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 7 21 -1.0</_><_>0 8 7 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 12 21 -1.0</_><_>6 2 6 21 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 12 5 4 -1.0</_><_>16 14 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 8 1 3 -1.0</_><_>2 9 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 5 2 -1.0</_><_>5 7 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 12 2 3 -1.0</_><_>20 13 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 13 2 -1.0</_><_>1 1 13 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 12 6 4 -1.0</_><_>18 12 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 7 6 -1.0</_><_>4 8 7 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 5 5 9 -1.0</_><_>13 8 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 19 6 3 -1.0</_><_>3 20 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 11 6 3 -1.0</_><_>16 12 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 17 12 6 -1.0</_><_>6 19 12 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 6 2 -1.0</_><_>10 0 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 13 6 3 -1.0</_><_>20 13 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 1 3 11 -1.0</_><_>17 1 1 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 12 8 12 -1.0</_><_>2 12 4 6 2.0</_><_>6 18 4 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 1 2 11 -1.0</_><_>13 1 1 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 11 8 7 -1.0</_><_>4 11 4 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 6 6 -1.0</_><_>11 5 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 6 5 18 -1.0</_><_>9 12 5 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 14 6 3 -1.0</_><_>16 15 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 15 1 3 -1.0</_><_>12 16 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 2 3 -1.0</_><_>11 6 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 14 3 3 -1.0</_><_>10 15 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 8 18 2 -1.0</_><_>7 8 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 6 5 -1.0</_><_>13 0 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 4 3 -1.0</_><_>11 8 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 5 10 15 -1.0</_><_>7 10 10 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 8 15 2 -1.0</_><_>10 8 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 4 2 -1.0</_><_>20 0 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 16 3 7 -1.0</_><_>9 16 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 6 6 9 -1.0</_><_>15 9 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 7 8 2 -1.0</_><_>3 8 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 12 3 3 -1.0</_><_>9 12 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 5 5 9 -1.0</_><_>14 8 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 12 2 9 -1.0</_><_>13 15 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 10 4 3 -1.0</_><_>19 11 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 4 3 6 -1.0</_><_>0 6 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 18 3 1 -1.0</_><_>12 18 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 7 6 6 -1.0</_><_>10 7 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 4 6 -1.0</_><_>13 5 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 19 8 4 -1.0</_><_>12 19 4 2 2.0</_><_>16 21 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 1 12 17 -1.0</_><_>16 1 6 17 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 4 8 3 -1.0</_><_>13 5 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 9 4 3 -1.0</_><_>11 10 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 11 3 8 -1.0</_><_>14 15 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 1 3 6 -1.0</_><_>16 1 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 5 4 -1.0</_><_>0 8 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 7 10 2 -1.0</_><_>0 8 10 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 11 8 12 -1.0</_><_>15 11 4 6 2.0</_><_>19 17 4 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 10 4 2 -1.0</_><_>9 11 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 5 4 3 -1.0</_><_>15 6 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 1 7 21 -1.0</_><_>17 8 7 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 0 7 16 -1.0</_><_>16 8 7 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 22 8 2 -1.0</_><_>15 22 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 4 7 -1.0</_><_>9 2 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 24 8 -1.0</_><_>0 0 12 4 2.0</_><_>12 4 12 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 4 7 9 -1.0</_><_>3 7 7 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 16 10 8 -1.0</_><_>13 16 5 4 2.0</_><_>18 20 5 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 18 4 -1.0</_><_>11 7 6 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 16 20 8 -1.0</_><_>1 16 10 4 2.0</_><_>11 20 10 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 10 10 8 -1.0</_><_>12 10 5 4 2.0</_><_>17 14 5 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 10 10 -1.0</_><_>7 0 5 5 2.0</_><_>12 5 5 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 16 4 3 -1.0</_><_>18 17 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 9 5 2 -1.0</_><_>0 10 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 6 10 12 -1.0</_><_>8 6 5 6 2.0</_><_>13 12 5 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 5 10 3 -1.0</_><_>8 6 10 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 6 9 -1.0</_><_>4 9 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 2 1 -1.0</_><_>6 0 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 11 6 8 -1.0</_><_>5 15 6 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 22 2 -1.0</_><_>0 0 11 1 2.0</_><_>11 1 11 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 3 3 4 -1.0</_><_>9 3 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 7 4 2 -1.0</_><_>4 7 2 1 2.0</_><_>6 8 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 10 6 12 -1.0</_><_>1 10 3 6 2.0</_><_>4 16 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 2 21 -1.0</_><_>8 7 2 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 20 10 1 -1.0</_><_>10 20 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 10 8 3 -1.0</_><_>6 11 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 2 5 -1.0</_><_>11 6 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 18 18 4 -1.0</_><_>2 18 9 2 2.0</_><_>11 20 9 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 2 21 -1.0</_><_>1 0 1 21 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 2 22 -1.0</_><_>1 2 1 22 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 6 22 -1.0</_><_>0 12 6 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 9 7 3 -1.0</_><_>14 10 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 4 3 3 -1.0</_><_>8 4 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 5 4 8 -1.0</_><_>0 9 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 10 12 -1.0</_><_>6 6 5 6 2.0</_><_>11 12 5 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 1 4 3 -1.0</_><_>19 2 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 9 4 15 -1.0</_><_>3 9 2 15 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 19 3 5 -1.0</_><_>8 19 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 18 3 5 -1.0</_><_>15 18 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 2 7 -1.0</_><_>12 5 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 7 3 13 -1.0</_><_>5 7 1 13 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 6 10 5 -1.0</_><_>13 6 5 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 3 6 -1.0</_><_>11 8 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 3 2 -1.0</_><_>6 1 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 20 9 2 -1.0</_><_>7 20 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 1 3 7 -1.0</_><_>14 1 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 9 8 3 -1.0</_><_>4 10 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 20 3 4 -1.0</_><_>9 20 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 4 3 -1.0</_><_>0 1 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 20 19 4 -1.0</_><_>0 22 19 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 15 19 6 -1.0</_><_>4 18 19 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 14 2 10 -1.0</_><_>11 14 1 5 2.0</_><_>12 19 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 17 6 6 -1.0</_><_>14 17 3 3 2.0</_><_>17 20 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 9 2 -1.0</_><_>14 0 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 14 2 2 -1.0</_><_>11 15 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 2 2 5 -1.0</_><_>23 2 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 16 6 6 -1.0</_><_>15 16 3 3 2.0</_><_>18 19 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 3 3 3 -1.0</_><_>10 3 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 18 16 5 -1.0</_><_>11 18 8 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 2 6 2 -1.0</_><_>10 2 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 5 2 6 -1.0</_><_>16 5 1 3 2.0</_><_>17 8 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 6 3 3 -1.0</_><_>21 7 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 15 4 3 -1.0</_><_>9 16 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 13 6 10 -1.0</_><_>2 13 3 5 2.0</_><_>5 18 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 7 12 -1.0</_><_>11 4 7 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 4 2 7 -1.0</_><_>23 4 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 9 2 10 -1.0</_><_>6 9 1 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 8 3 7 -1.0</_><_>4 8 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 14 16 -1.0</_><_>10 16 14 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 16 3 6 -1.0</_><_>13 16 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 1 8 6 -1.0</_><_>4 3 8 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 6 2 4 -1.0</_><_>13 6 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 10 1 12 -1.0</_><_>13 14 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 6 3 3 -1.0</_><_>15 7 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 10 12 -1.0</_><_>6 10 10 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 13 7 6 -1.0</_><_>15 15 7 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 7 4 6 -1.0</_><_>13 7 2 3 2.0</_><_>15 10 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 3 6 13 -1.0</_><_>18 3 3 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 13 3 2 -1.0</_><_>11 14 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 1 6 21 -1.0</_><_>19 1 2 21 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 17 6 7 -1.0</_><_>14 17 2 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 12 1 2 -1.0</_><_>15 13 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 6 14 -1.0</_><_>3 0 3 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 4 3 20 -1.0</_><_>14 4 1 20 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 2 16 4 -1.0</_><_>16 2 8 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 1 2 8 -1.0</_><_>18 1 1 4 2.0</_><_>19 5 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 21 9 3 -1.0</_><_>15 22 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 13 2 4 -1.0</_><_>4 15 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 13 5 2 -1.0</_><_>2 14 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 7 6 2 -1.0</_><_>21 7 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 13 6 10 -1.0</_><_>14 13 3 5 2.0</_><_>17 18 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 22 13 -1.0</_><_>11 0 11 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 12 2 -1.0</_><_>9 0 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 9 3 4 -1.0</_><_>9 9 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 3 8 6 -1.0</_><_>8 6 8 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 6 6 6 -1.0</_><_>7 6 3 3 2.0</_><_>10 9 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 3 5 18 -1.0</_><_>16 9 5 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 10 4 -1.0</_><_>5 1 5 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 17 11 6 -1.0</_><_>6 19 11 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 3 6 1 -1.0</_><_>20 3 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 2 6 16 -1.0</_><_>11 2 2 16 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 5 16 8 -1.0</_><_>1 9 16 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 21 15 2 -1.0</_><_>9 21 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 4 12 14 -1.0</_><_>8 4 6 7 2.0</_><_>14 11 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 9 15 -1.0</_><_>3 1 3 15 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 1 8 2 -1.0</_><_>16 2 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 11 6 2 -1.0</_><_>13 11 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 11 6 6 -1.0</_><_>12 14 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 2 7 -1.0</_><_>12 6 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 20 6 3 -1.0</_><_>10 21 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 2 6 2 -1.0</_><_>11 2 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 9 18 1 -1.0</_><_>9 9 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 3 5 3 -1.0</_><_>19 4 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 9 1 6 -1.0</_><_>6 11 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 13 4 8 -1.0</_><_>9 13 2 4 2.0</_><_>11 17 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 1 5 8 -1.0</_><_>11 5 5 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 1 4 19 -1.0</_><_>21 1 2 19 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 16 3 3 -1.0</_><_>3 17 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 11 4 6 -1.0</_><_>18 13 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 4 9 12 -1.0</_><_>7 10 9 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 18 5 -1.0</_><_>11 6 6 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 16 6 8 -1.0</_><_>2 16 3 4 2.0</_><_>5 20 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 11 10 8 -1.0</_><_>7 11 5 4 2.0</_><_>12 15 5 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 0 3 5 -1.0</_><_>13 0 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 3 2 6 -1.0</_><_>10 3 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 6 5 18 -1.0</_><_>8 12 5 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 16 7 3 -1.0</_><_>0 17 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 2 4 -1.0</_><_>12 6 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 6 5 -1.0</_><_>12 6 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 19 3 5 -1.0</_><_>12 19 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 9 4 13 -1.0</_><_>19 9 2 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 7 3 14 -1.0</_><_>13 14 3 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 6 2 2 -1.0</_><_>7 7 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 11 4 8 -1.0</_><_>7 15 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 19 3 5 -1.0</_><_>11 19 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 4 6 -1.0</_><_>0 8 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 1 3 3 -1.0</_><_>13 1 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 19 5 3 -1.0</_><_>16 20 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 12 6 3 -1.0</_><_>10 13 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 4 5 12 -1.0</_><_>14 8 5 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 4 12 -1.0</_><_>2 0 2 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 12 9 8 -1.0</_><_>0 16 9 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 8 5 2 -1.0</_><_>13 9 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 11 16 12 -1.0</_><_>13 11 8 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 4 15 -1.0</_><_>22 0 2 15 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 0 2 14 -1.0</_><_>23 0 1 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 8 7 3 -1.0</_><_>8 9 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 17 16 7 -1.0</_><_>13 17 8 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 4 3 -1.0</_><_>10 16 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 14 2 8 -1.0</_><_>12 14 1 4 2.0</_><_>13 18 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 15 9 3 -1.0</_><_>8 16 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 13 3 3 -1.0</_><_>19 14 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 13 6 6 -1.0</_><_>15 15 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 3 8 -1.0</_><_>6 0 1 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 7 4 2 -1.0</_><_>19 8 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 11 4 12 -1.0</_><_>4 11 2 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 4 6 12 -1.0</_><_>5 4 3 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 15 8 8 -1.0</_><_>14 15 4 4 2.0</_><_>18 19 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 5 6 9 -1.0</_><_>14 8 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 18 8 6 -1.0</_><_>12 18 4 3 2.0</_><_>16 21 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 3 3 -1.0</_><_>10 8 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 22 6 -1.0</_><_>2 0 11 3 2.0</_><_>13 3 11 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 14 14 10 -1.0</_><_>3 19 14 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 13 3 3 -1.0</_><_>11 14 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 22 2 -1.0</_><_>2 1 22 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 1 3 4 -1.0</_><_>14 1 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 16 3 7 -1.0</_><_>10 16 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 3 4 -1.0</_><_>8 0 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 4 20 14 -1.0</_><_>2 4 10 7 2.0</_><_>12 11 10 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 8 3 -1.0</_><_>8 0 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 5 9 9 -1.0</_><_>1 8 9 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 7 4 -1.0</_><_>4 8 7 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 9 2 15 -1.0</_><_>12 9 1 15 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 11 8 12 -1.0</_><_>13 11 4 6 2.0</_><_>17 17 4 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 3 4 6 -1.0</_><_>15 3 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 11 20 1 -1.0</_><_>12 11 10 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 16 14 -1.0</_><_>0 10 16 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 14 2 8 -1.0</_><_>11 14 1 4 2.0</_><_>12 18 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 7 4 3 -1.0</_><_>0 8 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 10 5 -1.0</_><_>11 6 5 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 3 9 -1.0</_><_>10 4 1 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 13 9 -1.0</_><_>6 4 13 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 2 4 12 -1.0</_><_>12 2 2 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 16 6 3 -1.0</_><_>16 17 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 18 8 6 -1.0</_><_>4 18 4 3 2.0</_><_>8 21 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 14 2 3 -1.0</_><_>4 15 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 3 8 -1.0</_><_>10 19 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 1 6 1 -1.0</_><_>14 1 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 8 3 6 -1.0</_><_>15 11 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 11 3 2 -1.0</_><_>9 11 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 7 15 3 -1.0</_><_>9 7 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 6 6 5 -1.0</_><_>10 6 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 18 3 6 -1.0</_><_>7 18 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 11 3 12 -1.0</_><_>10 17 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 7 18 3 -1.0</_><_>7 7 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 13 16 4 -1.0</_><_>4 13 8 2 2.0</_><_>12 15 8 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 17 4 3 -1.0</_><_>10 18 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 19 4 4 -1.0</_><_>6 19 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 4 2 -1.0</_><_>11 0 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 18 6 6 -1.0</_><_>14 18 3 3 2.0</_><_>17 21 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 10 10 6 -1.0</_><_>12 10 5 3 2.0</_><_>17 13 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 3 4 6 -1.0</_><_>20 5 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 2 4 -1.0</_><_>1 1 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 18 3 3 -1.0</_><_>16 19 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 4 6 -1.0</_><_>10 12 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 14 2 2 -1.0</_><_>8 14 1 1 2.0</_><_>9 15 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 10 3 2 -1.0</_><_>11 11 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 0 3 16 -1.0</_><_>16 0 1 16 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 17 4 3 -1.0</_><_>9 18 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 5 3 -1.0</_><_>10 10 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 13 6 2 -1.0</_><_>16 14 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 4 10 -1.0</_><_>3 0 2 5 2.0</_><_>5 5 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 14 1 3 -1.0</_><_>11 15 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 3 6 11 -1.0</_><_>19 3 2 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 12 7 2 -1.0</_><_>1 13 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 13 4 3 -1.0</_><_>0 14 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 10 8 14 -1.0</_><_>1 10 4 7 2.0</_><_>5 17 4 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 10 3 5 -1.0</_><_>14 10 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 2 6 -1.0</_><_>0 5 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 13 10 10 -1.0</_><_>2 13 5 5 2.0</_><_>7 18 5 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 21 6 2 -1.0</_><_>4 22 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 2 9 14 -1.0</_><_>6 9 9 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 4 4 6 -1.0</_><_>14 4 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 8 5 3 -1.0</_><_>1 9 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 12 20 -1.0</_><_>3 0 6 10 2.0</_><_>9 10 6 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 10 3 3 -1.0</_><_>17 10 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 4 18 16 -1.0</_><_>1 4 9 8 2.0</_><_>10 12 9 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 5 4 -1.0</_><_>5 8 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 20 21 4 -1.0</_><_>9 20 7 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 2 6 -1.0</_><_>11 8 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 24 8 -1.0</_><_>0 0 12 4 2.0</_><_>12 4 12 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 5 5 3 -1.0</_><_>14 6 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 6 16 -1.0</_><_>18 8 6 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 6 7 9 -1.0</_><_>13 9 7 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 9 10 15 -1.0</_><_>6 14 10 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 15 6 8 -1.0</_><_>16 15 3 4 2.0</_><_>19 19 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 5 3 -1.0</_><_>10 7 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 3 4 -1.0</_><_>10 1 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 3 6 -1.0</_><_>12 7 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 10 8 5 -1.0</_><_>16 10 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 8 3 6 -1.0</_><_>16 10 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 3 5 -1.0</_><_>10 1 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 20 5 3 -1.0</_><_>17 21 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 17 1 6 -1.0</_><_>9 19 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 4 3 -1.0</_><_>20 1 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 16 3 3 -1.0</_><_>9 17 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 15 7 2 -1.0</_><_>15 16 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 5 3 14 -1.0</_><_>7 12 3 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 7 5 14 -1.0</_><_>7 14 5 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 5 3 3 -1.0</_><_>15 6 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 15 6 -1.0</_><_>1 2 15 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 1 5 3 -1.0</_><_>1 2 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 1 14 5 -1.0</_><_>12 1 7 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 16 3 4 -1.0</_><_>13 16 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 18 9 2 -1.0</_><_>14 19 9 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 3 14 21 -1.0</_><_>9 10 14 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 6 9 -1.0</_><_>8 5 2 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 3 5 18 -1.0</_><_>10 9 5 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 16 6 3 -1.0</_><_>9 17 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 10 5 3 -1.0</_><_>0 11 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 8 20 16 -1.0</_><_>0 8 10 8 2.0</_><_>10 16 10 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 3 4 3 -1.0</_><_>14 4 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 2 3 -1.0</_><_>11 6 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 9 1 12 -1.0</_><_>12 13 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 16 3 3 -1.0</_><_>12 17 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 14 8 10 -1.0</_><_>16 14 4 5 2.0</_><_>20 19 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 3 3 -1.0</_><_>11 16 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 5 5 3 -1.0</_><_>19 6 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 13 7 2 -1.0</_><_>14 14 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 4 4 20 -1.0</_><_>10 4 2 10 2.0</_><_>12 14 2 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 8 10 12 -1.0</_><_>7 8 5 6 2.0</_><_>12 14 5 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 7 24 16 -1.0</_><_>0 7 12 8 2.0</_><_>12 15 12 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 3 8 -1.0</_><_>5 11 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 7 15 4 -1.0</_><_>12 7 5 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 12 9 6 -1.0</_><_>18 12 3 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 2 3 14 -1.0</_><_>19 9 3 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 16 3 7 -1.0</_><_>14 16 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 3 7 -1.0</_><_>12 7 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 3 3 -1.0</_><_>8 2 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 4 3 -1.0</_><_>6 5 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 22 2 2 -1.0</_><_>11 23 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 6 22 10 -1.0</_><_>2 6 11 5 2.0</_><_>13 11 11 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 9 6 4 -1.0</_><_>9 9 3 2 2.0</_><_>12 11 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 6 7 -1.0</_><_>11 4 2 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 3 2 -1.0</_><_>11 15 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 7 3 17 -1.0</_><_>7 7 1 17 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 18 18 4 -1.0</_><_>7 18 6 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 7 18 10 -1.0</_><_>9 7 6 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 9 8 6 -1.0</_><_>9 9 4 3 2.0</_><_>13 12 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 6 6 5 -1.0</_><_>11 6 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 10 3 14 -1.0</_><_>18 10 1 14 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 12 20 8 -1.0</_><_>4 16 20 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 1 6 14 -1.0</_><_>4 1 2 14 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 4 15 6 -1.0</_><_>5 4 5 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 6 3 -1.0</_><_>11 6 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 15 3 3 -1.0</_><_>12 15 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 3 3 2 -1.0</_><_>8 3 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 9 15 -1.0</_><_>3 2 3 15 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 2 4 21 -1.0</_><_>10 9 4 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 16 6 -1.0</_><_>6 4 8 3 2.0</_><_>14 7 8 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 6 1 -1.0</_><_>12 0 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 21 8 3 -1.0</_><_>1 22 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 13 6 8 -1.0</_><_>2 13 3 4 2.0</_><_>5 17 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 4 6 10 -1.0</_><_>9 4 2 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 17 6 6 -1.0</_><_>13 17 3 3 2.0</_><_>16 20 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 17 4 6 -1.0</_><_>15 17 2 3 2.0</_><_>17 20 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 3 7 -1.0</_><_>14 0 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 6 2 -1.0</_><_>11 0 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 14 6 6 -1.0</_><_>1 16 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 8 10 -1.0</_><_>9 10 8 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 2 22 -1.0</_><_>1 0 1 22 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 11 2 3 -1.0</_><_>9 11 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 2 5 21 -1.0</_><_>1 9 5 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 13 2 2 -1.0</_><_>22 13 1 1 2.0</_><_>23 14 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 14 3 3 -1.0</_><_>12 15 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 10 6 1 -1.0</_><_>21 10 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 9 3 3 -1.0</_><_>20 10 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 6 2 4 -1.0</_><_>3 8 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 16 6 1 -1.0</_><_>19 16 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 24 20 -1.0</_><_>8 3 8 20 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 8 3 13 -1.0</_><_>18 8 1 13 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 17 4 2 -1.0</_><_>5 17 2 1 2.0</_><_>7 18 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 4 7 -1.0</_><_>12 15 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 4 4 -1.0</_><_>10 10 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 0 9 22 -1.0</_><_>18 0 3 22 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 10 2 2 -1.0</_><_>17 10 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 11 15 6 -1.0</_><_>10 11 5 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 11 4 3 -1.0</_><_>0 12 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 13 9 11 -1.0</_><_>7 13 3 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 5 5 3 -1.0</_><_>4 6 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 4 6 7 -1.0</_><_>2 4 2 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 9 13 4 -1.0</_><_>8 11 13 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 17 5 3 -1.0</_><_>18 18 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 4 2 12 -1.0</_><_>5 4 1 6 2.0</_><_>6 10 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 0 6 15 -1.0</_><_>18 0 2 15 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 5 6 12 -1.0</_><_>13 9 6 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 7 8 2 -1.0</_><_>20 7 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 4 3 -1.0</_><_>10 16 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 13 3 10 -1.0</_><_>3 13 1 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 16 1 3 -1.0</_><_>12 17 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 20 4 -1.0</_><_>3 0 10 2 2.0</_><_>13 2 10 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 11 1 6 -1.0</_><_>14 14 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 17 7 3 -1.0</_><_>16 18 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 7 4 16 -1.0</_><_>19 7 2 8 2.0</_><_>21 15 2 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 2 4 8 -1.0</_><_>3 2 2 4 2.0</_><_>5 6 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 14 3 2 -1.0</_><_>16 15 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 13 2 2 -1.0</_><_>15 13 1 1 2.0</_><_>16 14 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 10 4 -1.0</_><_>16 0 5 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 20 2 -1.0</_><_>4 0 10 1 2.0</_><_>14 1 10 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 5 4 3 -1.0</_><_>0 6 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 4 3 8 -1.0</_><_>20 4 1 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 7 5 6 -1.0</_><_>4 9 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 11 3 9 -1.0</_><_>21 11 1 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 12 10 12 -1.0</_><_>10 18 10 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 5 5 9 -1.0</_><_>4 8 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 3 1 9 -1.0</_><_>16 6 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 8 10 -1.0</_><_>6 5 4 5 2.0</_><_>10 10 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 3 12 1 -1.0</_><_>18 3 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 2 4 13 -1.0</_><_>3 2 2 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 11 4 6 -1.0</_><_>5 14 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 18 10 6 -1.0</_><_>7 20 10 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 8 10 -1.0</_><_>11 10 8 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 6 14 -1.0</_><_>11 4 2 14 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 16 2 6 -1.0</_><_>15 18 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 10 5 -1.0</_><_>7 0 5 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 4 4 7 -1.0</_><_>12 4 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 18 6 4 -1.0</_><_>6 18 3 2 2.0</_><_>9 20 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 8 8 2 -1.0</_><_>6 9 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 15 11 -1.0</_><_>9 6 5 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 6 19 -1.0</_><_>21 0 3 19 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 4 8 18 -1.0</_><_>8 13 8 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 6 6 8 -1.0</_><_>11 6 2 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 14 14 -1.0</_><_>5 7 7 7 2.0</_><_>12 14 7 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 3 5 -1.0</_><_>7 0 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 13 1 8 -1.0</_><_>12 17 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 10 11 3 -1.0</_><_>5 11 11 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 1 6 3 -1.0</_><_>9 1 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 13 6 6 -1.0</_><_>3 15 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 10 4 3 -1.0</_><_>20 11 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 18 4 3 -1.0</_><_>16 19 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 0 6 3 -1.0</_><_>15 1 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 2 8 -1.0</_><_>12 5 1 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 2 2 7 -1.0</_><_>14 2 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 1 19 6 -1.0</_><_>5 3 19 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 3 9 21 -1.0</_><_>12 10 9 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 7 18 4 -1.0</_><_>12 7 6 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 5 6 -1.0</_><_>0 3 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 7 6 6 -1.0</_><_>10 7 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 17 12 6 -1.0</_><_>7 17 6 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 19 3 5 -1.0</_><_>11 19 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 1 10 2 -1.0</_><_>10 1 5 1 2.0</_><_>15 2 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 2 6 9 -1.0</_><_>13 5 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 1 4 18 -1.0</_><_>19 1 2 18 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 4 5 9 -1.0</_><_>14 7 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 2 20 20 -1.0</_><_>12 2 10 20 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 2 6 2 -1.0</_><_>13 2 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 11 3 3 -1.0</_><_>11 12 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 10 4 -1.0</_><_>10 6 5 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 13 5 3 -1.0</_><_>17 14 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 16 4 3 -1.0</_><_>12 17 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 12 4 3 -1.0</_><_>2 13 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 15 6 7 -1.0</_><_>4 15 3 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 2 10 -1.0</_><_>5 0 1 5 2.0</_><_>6 5 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 12 8 12 -1.0</_><_>12 16 8 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 19 3 5 -1.0</_><_>10 19 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 24 16 -1.0</_><_>0 2 12 8 2.0</_><_>12 10 12 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 3 3 -1.0</_><_>11 8 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 3 3 -1.0</_><_>11 8 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 7 2 -1.0</_><_>14 7 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 16 3 3 -1.0</_><_>11 17 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 6 24 -1.0</_><_>6 8 6 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 7 9 -1.0</_><_>6 9 7 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 4 6 -1.0</_><_>5 9 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 1 3 9 -1.0</_><_>6 1 1 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 17 4 3 -1.0</_><_>4 18 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 18 3 3 -1.0</_><_>10 19 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 6 7 -1.0</_><_>12 5 2 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 8 18 16 -1.0</_><_>12 8 9 16 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 2 12 -1.0</_><_>1 2 1 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 10 12 -1.0</_><_>6 6 5 6 2.0</_><_>11 12 5 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 11 2 -1.0</_><_>0 1 11 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 12 6 1 -1.0</_><_>6 12 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 17 6 6 -1.0</_><_>18 17 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 17 6 3 -1.0</_><_>16 18 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 6 6 12 -1.0</_><_>19 6 3 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 13 4 8 -1.0</_><_>10 13 2 4 2.0</_><_>12 17 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 5 2 4 -1.0</_><_>13 5 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 16 8 8 -1.0</_><_>16 16 4 4 2.0</_><_>20 20 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 3 5 -1.0</_><_>15 0 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 3 6 -1.0</_><_>8 0 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 6 6 4 -1.0</_><_>10 6 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 18 8 6 -1.0</_><_>3 18 4 3 2.0</_><_>7 21 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 3 4 -1.0</_><_>9 0 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 6 3 -1.0</_><_>11 1 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 10 6 2 -1.0</_><_>9 10 3 1 2.0</_><_>12 11 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 11 6 3 -1.0</_><_>13 11 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 12 4 6 -1.0</_><_>14 15 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 8 15 3 -1.0</_><_>10 8 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 11 6 2 -1.0</_><_>4 11 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 5 16 -1.0</_><_>9 12 5 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 17 3 3 -1.0</_><_>10 18 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 24 6 -1.0</_><_>0 1 12 3 2.0</_><_>12 4 12 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 0 4 12 -1.0</_><_>17 0 2 6 2.0</_><_>19 6 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 9 5 2 -1.0</_><_>9 10 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 16 3 2 -1.0</_><_>13 16 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 3 7 14 -1.0</_><_>17 10 7 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 15 2 3 -1.0</_><_>11 16 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 5 7 9 -1.0</_><_>13 8 7 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 14 2 8 -1.0</_><_>12 18 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 4 15 -1.0</_><_>12 9 2 15 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 2 2 6 -1.0</_><_>2 4 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 13 7 2 -1.0</_><_>15 14 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 20 3 4 -1.0</_><_>12 20 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 2 7 6 -1.0</_><_>13 4 7 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 11 6 3 -1.0</_><_>17 11 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 8 18 4 -1.0</_><_>7 8 6 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 5 8 3 -1.0</_><_>4 6 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 1 4 10 -1.0</_><_>1 1 2 5 2.0</_><_>3 6 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 1 3 20 -1.0</_><_>16 1 1 20 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 10 6 14 -1.0</_><_>9 17 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 17 5 3 -1.0</_><_>1 18 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 3 3 -1.0</_><_>6 6 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 8 3 -1.0</_><_>10 0 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 1 3 20 -1.0</_><_>5 1 1 20 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 14 6 4 -1.0</_><_>4 14 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 16 5 2 -1.0</_><_>3 17 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 3 2 6 -1.0</_><_>15 3 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 4 2 6 -1.0</_><_>11 4 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 4 6 -1.0</_><_>0 3 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 13 5 3 -1.0</_><_>9 14 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 15 2 6 -1.0</_><_>6 15 1 3 2.0</_><_>7 18 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 19 5 3 -1.0</_><_>4 20 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 8 2 3 -1.0</_><_>11 9 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 2 2 -1.0</_><_>11 10 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 3 14 21 -1.0</_><_>1 10 14 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 15 4 -1.0</_><_>10 7 5 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 6 1 -1.0</_><_>10 0 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 14 6 8 -1.0</_><_>17 14 3 4 2.0</_><_>20 18 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 15 8 8 -1.0</_><_>13 15 4 4 2.0</_><_>17 19 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 15 6 6 -1.0</_><_>17 17 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 13 1 3 -1.0</_><_>11 14 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 21 8 3 -1.0</_><_>16 22 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 20 3 3 -1.0</_><_>11 20 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 3 2 6 -1.0</_><_>9 3 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 1 3 3 -1.0</_><_>18 1 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 1 17 14 -1.0</_><_>3 8 17 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 3 3 5 -1.0</_><_>9 3 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 18 6 4 -1.0</_><_>14 18 3 2 2.0</_><_>17 20 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 9 5 6 -1.0</_><_>19 11 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 3 2 14 -1.0</_><_>22 3 1 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 5 2 -1.0</_><_>5 8 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 14 12 -1.0</_><_>6 4 14 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 15 5 6 -1.0</_><_>18 17 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 3 6 -1.0</_><_>19 0 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 1 9 19 -1.0</_><_>18 1 3 19 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 14 3 -1.0</_><_>12 0 7 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 10 3 6 -1.0</_><_>11 12 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 6 6 3 -1.0</_><_>3 7 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 8 10 -1.0</_><_>6 10 8 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 4 12 12 -1.0</_><_>7 4 6 6 2.0</_><_>13 10 6 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 4 5 3 -1.0</_><_>5 5 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 6 2 6 -1.0</_><_>3 8 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 18 8 6 -1.0</_><_>13 18 4 3 2.0</_><_>17 21 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 10 3 13 -1.0</_><_>19 10 1 13 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 8 3 3 -1.0</_><_>12 9 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 12 9 -1.0</_><_>5 3 12 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 6 8 9 -1.0</_><_>13 9 8 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 9 16 15 -1.0</_><_>6 14 16 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 14 1 10 -1.0</_><_>11 19 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 7 15 4 -1.0</_><_>7 7 5 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 6 19 -1.0</_><_>6 0 3 19 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 19 9 2 -1.0</_><_>15 20 9 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 19 3 -1.0</_><_>4 7 19 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 12 9 12 -1.0</_><_>7 12 3 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 17 2 3 -1.0</_><_>11 18 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 21 15 1 -1.0</_><_>9 21 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 10 6 14 -1.0</_><_>12 10 3 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 6 3 3 -1.0</_><_>9 7 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 2 4 22 -1.0</_><_>15 2 2 22 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 4 2 3 -1.0</_><_>22 5 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 10 6 -1.0</_><_>2 2 10 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 10 2 12 -1.0</_><_>9 14 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 5 12 6 -1.0</_><_>8 5 6 3 2.0</_><_>14 8 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 0 4 5 -1.0</_><_>21 0 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 13 2 2 -1.0</_><_>20 14 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 20 7 3 -1.0</_><_>9 21 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 15 5 -1.0</_><_>10 7 5 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 2 4 12 -1.0</_><_>12 6 4 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 16 5 3 -1.0</_><_>0 17 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 1 8 18 -1.0</_><_>1 10 8 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 7 4 2 -1.0</_><_>15 8 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 19 7 3 -1.0</_><_>2 20 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 0 3 9 -1.0</_><_>21 3 3 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 15 8 8 -1.0</_><_>1 15 4 4 2.0</_><_>5 19 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 17 4 3 -1.0</_><_>12 18 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 1 3 21 -1.0</_><_>8 1 1 21 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 4 4 -1.0</_><_>7 0 2 2 2.0</_><_>9 2 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 16 18 -1.0</_><_>0 0 8 9 2.0</_><_>8 9 8 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 6 7 -1.0</_><_>12 6 2 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 17 5 6 -1.0</_><_>0 19 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 14 8 10 -1.0</_><_>1 14 4 5 2.0</_><_>5 19 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 17 6 6 -1.0</_><_>9 17 3 3 2.0</_><_>12 20 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 13 5 6 -1.0</_><_>16 15 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 8 4 6 -1.0</_><_>14 11 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 8 12 10 -1.0</_><_>2 8 6 5 2.0</_><_>8 13 6 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 6 9 -1.0</_><_>2 3 2 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 10 4 10 -1.0</_><_>13 15 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 8 3 12 -1.0</_><_>13 14 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 6 2 3 -1.0</_><_>10 6 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 6 4 -1.0</_><_>11 5 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 9 11 6 -1.0</_><_>1 12 11 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 0 3 11 -1.0</_><_>17 0 1 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 2 13 -1.0</_><_>1 3 1 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 12 3 6 -1.0</_><_>4 15 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 4 14 -1.0</_><_>7 0 2 7 2.0</_><_>9 7 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 14 3 4 -1.0</_><_>11 14 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 16 14 8 -1.0</_><_>12 16 7 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 3 3 3 -1.0</_><_>17 3 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 3 5 14 -1.0</_><_>16 10 5 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 16 1 3 -1.0</_><_>14 17 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 10 8 14 -1.0</_><_>16 10 4 7 2.0</_><_>20 17 4 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 7 18 4 -1.0</_><_>12 7 6 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 6 4 -1.0</_><_>5 8 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 18 24 3 -1.0</_><_>8 18 8 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 13 4 3 -1.0</_><_>15 14 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 14 4 3 -1.0</_><_>9 15 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 3 3 4 -1.0</_><_>9 3 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 3 3 4 -1.0</_><_>9 3 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 14 2 8 -1.0</_><_>11 14 1 4 2.0</_><_>12 18 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 22 2 -1.0</_><_>0 1 11 1 2.0</_><_>11 2 11 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 4 2 6 -1.0</_><_>11 4 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 8 2 6 -1.0</_><_>9 10 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 2 3 8 -1.0</_><_>22 2 1 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 8 5 3 -1.0</_><_>9 9 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 7 2 8 -1.0</_><_>8 7 1 4 2.0</_><_>9 11 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 3 8 -1.0</_><_>9 5 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 4 14 16 -1.0</_><_>10 4 7 8 2.0</_><_>17 12 7 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 5 5 6 -1.0</_><_>0 7 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 6 3 -1.0</_><_>10 11 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 13 1 3 -1.0</_><_>9 14 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 4 15 -1.0</_><_>2 0 2 15 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 8 8 6 -1.0</_><_>3 10 8 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 13 9 3 -1.0</_><_>1 14 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 3 14 -1.0</_><_>1 2 1 14 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 3 4 12 -1.0</_><_>6 7 4 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 11 4 2 -1.0</_><_>10 12 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 4 6 10 -1.0</_><_>13 4 2 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 9 6 5 -1.0</_><_>13 9 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 13 7 2 -1.0</_><_>1 14 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 9 2 6 -1.0</_><_>17 11 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 5 3 -1.0</_><_>14 7 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 7 2 6 -1.0</_><_>12 9 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 3 7 -1.0</_><_>14 0 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 5 4 3 -1.0</_><_>15 6 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 12 2 6 -1.0</_><_>19 14 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 4 11 6 -1.0</_><_>13 6 11 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 3 10 2 -1.0</_><_>7 4 10 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 7 12 1 -1.0</_><_>10 7 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 21 6 3 -1.0</_><_>18 22 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 14 12 -1.0</_><_>0 0 7 6 2.0</_><_>7 6 7 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 12 5 3 -1.0</_><_>9 13 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 12 3 3 -1.0</_><_>10 13 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 18 21 3 -1.0</_><_>9 18 7 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 15 16 8 -1.0</_><_>12 15 8 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 18 3 5 -1.0</_><_>13 18 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 4 2 10 -1.0</_><_>16 4 1 5 2.0</_><_>17 9 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 8 3 2 -1.0</_><_>21 9 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 14 6 3 -1.0</_><_>2 15 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 19 6 2 -1.0</_><_>9 19 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 6 12 14 -1.0</_><_>7 6 6 7 2.0</_><_>13 13 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 18 3 4 -1.0</_><_>10 18 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 2 9 -1.0</_><_>1 2 1 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 12 5 4 -1.0</_><_>16 14 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 17 2 2 -1.0</_><_>7 17 1 1 2.0</_><_>8 18 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 16 4 8 -1.0</_><_>0 16 2 4 2.0</_><_>2 20 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 5 18 -1.0</_><_>0 7 5 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 8 5 6 -1.0</_><_>14 10 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 7 6 6 -1.0</_><_>14 9 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 10 3 2 -1.0</_><_>11 11 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 22 3 2 -1.0</_><_>9 22 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 20 2 2 -1.0</_><_>7 20 1 1 2.0</_><_>8 21 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 3 5 6 -1.0</_><_>19 5 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 17 2 2 -1.0</_><_>7 17 1 1 2.0</_><_>8 18 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 2 5 -1.0</_><_>4 0 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 0 4 3 -1.0</_><_>18 0 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 3 16 2 -1.0</_><_>15 3 8 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 7 10 -1.0</_><_>5 10 7 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 15 4 5 -1.0</_><_>15 15 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 14 10 -1.0</_><_>9 5 7 5 2.0</_><_>16 10 7 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 12 6 12 -1.0</_><_>14 12 3 6 2.0</_><_>17 18 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 17 4 6 -1.0</_><_>8 19 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 4 6 14 -1.0</_><_>0 11 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 19 8 2 -1.0</_><_>1 20 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 17 2 6 -1.0</_><_>15 17 1 3 2.0</_><_>16 20 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 13 5 3 -1.0</_><_>10 14 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 3 14 -1.0</_><_>4 0 1 14 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 4 6 3 -1.0</_><_>14 5 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 16 4 8 -1.0</_><_>11 16 2 4 2.0</_><_>13 20 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 8 2 16 -1.0</_><_>1 16 2 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 1 3 5 -1.0</_><_>13 1 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 6 2 3 -1.0</_><_>13 6 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 17 6 6 -1.0</_><_>15 17 3 3 2.0</_><_>18 20 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 13 1 6 -1.0</_><_>10 16 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 8 3 16 -1.0</_><_>6 8 1 16 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 8 19 6 -1.0</_><_>1 10 19 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 3 10 1 -1.0</_><_>19 3 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 10 1 -1.0</_><_>5 3 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 9 7 -1.0</_><_>10 2 3 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 16 12 6 -1.0</_><_>2 16 6 3 2.0</_><_>8 19 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 12 8 12 -1.0</_><_>12 12 4 6 2.0</_><_>16 18 4 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 12 6 6 -1.0</_><_>4 15 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 12 8 -1.0</_><_>6 10 12 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 12 7 4 -1.0</_><_>15 14 7 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 7 14 -1.0</_><_>9 7 7 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 4 6 -1.0</_><_>11 4 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 11 4 8 -1.0</_><_>8 15 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 7 10 12 -1.0</_><_>8 7 5 6 2.0</_><_>13 13 5 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 4 2 9 -1.0</_><_>12 4 1 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 12 2 -1.0</_><_>0 2 12 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 7 6 6 -1.0</_><_>4 9 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 11 6 8 -1.0</_><_>4 11 3 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 22 5 2 -1.0</_><_>9 23 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 7 4 6 -1.0</_><_>17 7 2 3 2.0</_><_>19 10 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 5 20 14 -1.0</_><_>1 5 10 7 2.0</_><_>11 12 10 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 19 24 5 -1.0</_><_>8 19 8 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 3 3 4 -1.0</_><_>15 3 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 1 9 17 -1.0</_><_>18 1 3 17 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 6 18 -1.0</_><_>20 0 2 18 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 10 3 4 -1.0</_><_>12 10 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 7 3 -1.0</_><_>3 1 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 18 8 6 -1.0</_><_>2 18 4 3 2.0</_><_>6 21 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 0 8 18 -1.0</_><_>16 9 8 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 7 15 4 -1.0</_><_>7 7 5 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 4 3 3 -1.0</_><_>15 4 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 7 18 8 -1.0</_><_>9 7 6 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 17 3 4 -1.0</_><_>12 19 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 12 2 12 -1.0</_><_>11 18 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 9 20 15 -1.0</_><_>13 9 10 15 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 4 8 -1.0</_><_>10 15 2 4 2.0</_><_>12 19 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 7 8 6 -1.0</_><_>3 9 8 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 8 1 2 -1.0</_><_>15 9 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 6 14 -1.0</_><_>9 12 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 7 3 -1.0</_><_>6 6 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 0 3 6 -1.0</_><_>21 2 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 13 15 3 -1.0</_><_>9 13 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 20 3 4 -1.0</_><_>12 20 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 7 4 6 -1.0</_><_>3 7 2 3 2.0</_><_>5 10 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 2 6 5 -1.0</_><_>20 2 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 12 4 3 -1.0</_><_>19 13 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 3 3 -1.0</_><_>10 8 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 1 3 6 -1.0</_><_>17 1 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 1 9 2 -1.0</_><_>13 1 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 12 6 12 -1.0</_><_>18 12 3 6 2.0</_><_>21 18 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 10 6 3 -1.0</_><_>13 10 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 6 6 4 -1.0</_><_>10 6 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 14 4 6 -1.0</_><_>18 16 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 16 2 8 -1.0</_><_>12 16 1 4 2.0</_><_>13 20 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 21 18 1 -1.0</_><_>6 21 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 7 10 -1.0</_><_>11 10 7 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 16 4 3 -1.0</_><_>17 17 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 6 5 -1.0</_><_>7 5 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 3 6 -1.0</_><_>7 0 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 15 7 3 -1.0</_><_>8 16 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 1 2 1 -1.0</_><_>8 1 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 24 20 -1.0</_><_>8 0 8 20 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 14 4 3 -1.0</_><_>11 15 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 6 5 -1.0</_><_>3 0 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 19 5 3 -1.0</_><_>10 20 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 14 15 6 -1.0</_><_>5 17 15 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 21 7 3 -1.0</_><_>2 22 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 10 15 1 -1.0</_><_>12 10 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 6 2 -1.0</_><_>21 0 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 5 9 -1.0</_><_>5 9 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 13 3 9 -1.0</_><_>4 13 1 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 4 6 15 -1.0</_><_>1 9 6 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 13 6 10 -1.0</_><_>3 13 3 5 2.0</_><_>6 18 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 1 3 6 -1.0</_><_>14 1 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 19 3 5 -1.0</_><_>11 19 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 5 6 -1.0</_><_>0 5 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 6 16 -1.0</_><_>2 2 2 16 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 12 4 1 -1.0</_><_>21 12 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 17 3 2 -1.0</_><_>10 18 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 1 11 6 -1.0</_><_>12 3 11 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 17 6 3 -1.0</_><_>9 18 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 16 4 3 -1.0</_><_>3 17 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 19 10 3 -1.0</_><_>13 19 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 15 3 5 -1.0</_><_>10 15 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 9 3 2 -1.0</_><_>12 10 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 8 2 3 -1.0</_><_>12 9 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 16 6 8 -1.0</_><_>4 16 3 4 2.0</_><_>7 20 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 4 6 9 -1.0</_><_>13 7 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 3 3 2 -1.0</_><_>17 3 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 7 6 2 -1.0</_><_>14 8 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 11 3 8 -1.0</_><_>13 15 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 8 3 3 -1.0</_><_>12 8 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 2 4 5 -1.0</_><_>15 2 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 12 14 -1.0</_><_>6 4 6 7 2.0</_><_>12 11 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 5 6 9 -1.0</_><_>9 5 2 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 2 12 -1.0</_><_>1 0 1 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 6 2 5 -1.0</_><_>13 6 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 6 4 -1.0</_><_>11 0 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 3 6 -1.0</_><_>10 1 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 12 6 3 -1.0</_><_>3 13 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 5 4 14 -1.0</_><_>5 5 2 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 21 9 3 -1.0</_><_>15 22 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 4 7 -1.0</_><_>12 16 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 2 8 -1.0</_><_>6 4 1 4 2.0</_><_>7 8 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 14 8 10 -1.0</_><_>15 14 4 5 2.0</_><_>19 19 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 10 3 4 -1.0</_><_>5 10 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 2 14 3 -1.0</_><_>10 2 7 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 2 8 -1.0</_><_>10 15 1 4 2.0</_><_>11 19 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 3 6 -1.0</_><_>0 8 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 21 8 3 -1.0</_><_>0 22 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 7 6 6 -1.0</_><_>10 7 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 12 5 -1.0</_><_>12 5 6 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 19 5 3 -1.0</_><_>17 20 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 3 4 -1.0</_><_>11 7 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 5 12 12 -1.0</_><_>4 5 6 6 2.0</_><_>10 11 6 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 8 12 -1.0</_><_>14 0 4 6 2.0</_><_>18 6 4 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 11 4 6 -1.0</_><_>6 11 2 3 2.0</_><_>8 14 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 5 3 -1.0</_><_>14 7 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 8 18 4 -1.0</_><_>8 8 6 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 12 4 3 -1.0</_><_>10 13 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 12 3 3 -1.0</_><_>10 13 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 2 6 1 -1.0</_><_>14 2 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 6 10 16 -1.0</_><_>7 14 10 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 11 8 10 -1.0</_><_>14 16 8 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 2 6 -1.0</_><_>0 8 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 9 2 2 -1.0</_><_>16 9 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 10 16 3 -1.0</_><_>1 11 16 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 20 5 3 -1.0</_><_>9 21 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 3 5 6 -1.0</_><_>6 5 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 11 3 12 -1.0</_><_>6 11 1 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 9 6 4 -1.0</_><_>16 9 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 10 4 8 -1.0</_><_>18 10 2 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 14 2 -1.0</_><_>10 9 7 1 2.0</_><_>17 10 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 16 10 3 -1.0</_><_>6 17 10 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 1 6 2 -1.0</_><_>9 1 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 13 8 3 -1.0</_><_>16 14 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 18 11 3 -1.0</_><_>7 19 11 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 6 7 6 -1.0</_><_>3 8 7 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 4 3 -1.0</_><_>11 7 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 4 5 -1.0</_><_>11 4 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 12 7 9 -1.0</_><_>3 15 7 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 4 3 -1.0</_><_>10 7 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 5 3 -1.0</_><_>5 6 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 18 5 3 -1.0</_><_>3 19 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 2 4 4 -1.0</_><_>20 4 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 5 5 9 -1.0</_><_>14 8 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 14 2 8 -1.0</_><_>10 14 1 4 2.0</_><_>11 18 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 5 3 3 -1.0</_><_>15 6 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 2 6 -1.0</_><_>0 3 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 14 1 3 -1.0</_><_>10 15 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 12 3 3 -1.0</_><_>19 13 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 17 3 6 -1.0</_><_>11 17 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 3 2 7 -1.0</_><_>23 3 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 0 6 24 -1.0</_><_>18 0 2 24 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 3 3 -1.0</_><_>10 10 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 3 6 12 -1.0</_><_>10 9 6 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 5 15 -1.0</_><_>6 6 5 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 15 4 3 -1.0</_><_>11 16 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 14 8 9 -1.0</_><_>4 17 8 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 0 5 2 -1.0</_><_>15 1 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 1 2 18 -1.0</_><_>3 1 1 18 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 17 4 3 -1.0</_><_>3 18 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 1 6 2 -1.0</_><_>10 1 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 10 4 8 -1.0</_><_>8 14 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 4 2 -1.0</_><_>5 7 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 14 4 6 -1.0</_><_>18 16 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 13 1 10 -1.0</_><_>11 18 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 3 7 -1.0</_><_>11 9 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 5 2 3 -1.0</_><_>16 6 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 5 2 3 -1.0</_><_>14 5 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 4 3 4 -1.0</_><_>18 4 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 19 4 2 -1.0</_><_>7 19 2 1 2.0</_><_>9 20 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 7 12 17 -1.0</_><_>4 7 4 17 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 5 5 4 -1.0</_><_>18 7 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 4 18 -1.0</_><_>12 0 2 18 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 5 2 14 -1.0</_><_>1 5 1 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 19 8 2 -1.0</_><_>11 19 4 1 2.0</_><_>15 20 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 2 6 2 -1.0</_><_>15 2 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 14 5 6 -1.0</_><_>16 16 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 11 6 12 -1.0</_><_>16 11 3 6 2.0</_><_>19 17 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 12 5 8 -1.0</_><_>15 16 5 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 4 3 19 -1.0</_><_>15 4 1 19 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 6 19 -1.0</_><_>2 2 2 19 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 4 6 -1.0</_><_>10 12 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 8 18 1 -1.0</_><_>11 8 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 4 9 -1.0</_><_>6 7 4 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 19 16 4 -1.0</_><_>16 19 8 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 17 6 6 -1.0</_><_>5 17 3 3 2.0</_><_>8 20 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 3 22 14 -1.0</_><_>2 3 11 7 2.0</_><_>13 10 11 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 3 4 6 -1.0</_><_>16 3 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 13 6 3 -1.0</_><_>1 14 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 6 2 -1.0</_><_>6 0 3 1 2.0</_><_>9 1 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 3 7 -1.0</_><_>11 16 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 20 8 -1.0</_><_>3 0 10 4 2.0</_><_>13 4 10 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 1 5 9 -1.0</_><_>8 4 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 19 2 3 -1.0</_><_>13 19 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 3 14 -1.0</_><_>9 11 3 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 6 12 18 -1.0</_><_>2 6 6 9 2.0</_><_>8 15 6 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 6 6 -1.0</_><_>5 4 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 5 3 -1.0</_><_>10 17 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 2 4 3 -1.0</_><_>20 3 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 2 4 7 -1.0</_><_>15 2 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 20 7 3 -1.0</_><_>16 21 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 3 6 -1.0</_><_>0 2 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 10 6 12 -1.0</_><_>15 10 3 6 2.0</_><_>18 16 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 8 1 15 -1.0</_><_>12 13 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 4 3 -1.0</_><_>10 8 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 16 8 8 -1.0</_><_>2 16 4 4 2.0</_><_>6 20 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 6 3 2 -1.0</_><_>16 7 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 1 4 6 -1.0</_><_>13 4 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 15 6 -1.0</_><_>5 2 15 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 2 3 -1.0</_><_>21 0 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 14 20 10 -1.0</_><_>0 14 10 5 2.0</_><_>10 19 10 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 3 11 21 -1.0</_><_>1 10 11 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 5 15 -1.0</_><_>10 5 5 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 3 3 19 -1.0</_><_>2 3 1 19 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 6 7 -1.0</_><_>12 6 2 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 10 2 6 -1.0</_><_>3 12 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 20 3 4 -1.0</_><_>14 20 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 9 3 4 -1.0</_><_>10 9 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 6 12 -1.0</_><_>9 4 3 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 4 6 12 -1.0</_><_>3 4 3 6 2.0</_><_>6 10 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 13 5 2 -1.0</_><_>14 14 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 17 6 2 -1.0</_><_>14 17 3 1 2.0</_><_>17 18 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 4 1 12 -1.0</_><_>22 10 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 3 4 -1.0</_><_>8 2 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 7 10 4 -1.0</_><_>14 9 10 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 12 3 11 -1.0</_><_>21 12 1 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 6 2 11 -1.0</_><_>8 6 1 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 14 4 3 -1.0</_><_>17 15 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 13 3 3 -1.0</_><_>11 14 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 8 2 3 -1.0</_><_>11 9 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 2 6 4 -1.0</_><_>16 4 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 13 2 3 -1.0</_><_>11 14 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 10 3 4 -1.0</_><_>10 10 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 7 10 4 -1.0</_><_>13 7 5 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 3 6 -1.0</_><_>11 7 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 20 8 4 -1.0</_><_>4 20 4 2 2.0</_><_>8 22 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 12 3 12 -1.0</_><_>9 16 3 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 8 11 6 -1.0</_><_>8 11 11 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 4 1 14 -1.0</_><_>16 11 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 1 8 -1.0</_><_>10 20 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 14 4 3 -1.0</_><_>18 15 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 4 4 -1.0</_><_>13 5 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 16 2 2 -1.0</_><_>17 16 1 1 2.0</_><_>18 17 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 5 14 12 -1.0</_><_>3 5 7 6 2.0</_><_>10 11 7 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 7 1 15 -1.0</_><_>6 12 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 16 6 8 -1.0</_><_>2 16 3 4 2.0</_><_>5 20 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 1 22 22 -1.0</_><_>12 1 11 22 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 5 3 3 -1.0</_><_>3 5 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 1 6 8 -1.0</_><_>2 1 3 4 2.0</_><_>5 5 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 12 3 3 -1.0</_><_>1 13 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 9 2 3 -1.0</_><_>8 9 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 5 6 4 -1.0</_><_>10 5 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 18 2 2 -1.0</_><_>8 18 1 1 2.0</_><_>9 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 6 3 -1.0</_><_>6 0 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 5 3 5 -1.0</_><_>22 5 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 8 3 -1.0</_><_>10 5 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 1 3 4 -1.0</_><_>11 1 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 17 1 3 -1.0</_><_>10 18 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 6 18 -1.0</_><_>9 6 6 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 3 3 4 -1.0</_><_>9 3 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 10 8 6 -1.0</_><_>7 10 4 3 2.0</_><_>11 13 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 3 6 15 -1.0</_><_>8 3 2 15 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 3 10 5 -1.0</_><_>7 3 5 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 0 2 20 -1.0</_><_>22 0 1 20 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 9 5 -1.0</_><_>12 5 3 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 14 13 4 -1.0</_><_>5 16 13 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 4 4 18 -1.0</_><_>19 4 2 18 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 2 3 22 -1.0</_><_>18 2 1 22 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 6 4 -1.0</_><_>13 0 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 1 6 4 -1.0</_><_>14 1 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 3 11 2 -1.0</_><_>6 4 11 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 2 12 -1.0</_><_>14 12 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 1 5 18 -1.0</_><_>15 7 5 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 8 18 3 -1.0</_><_>12 8 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 15 3 3 -1.0</_><_>12 15 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 3 2 -1.0</_><_>12 7 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 10 24 1 -1.0</_><_>8 10 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 11 6 3 -1.0</_><_>16 11 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 9 12 -1.0</_><_>3 3 3 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 3 14 -1.0</_><_>6 0 1 14 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 18 19 6 -1.0</_><_>5 21 19 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 3 6 3 -1.0</_><_>4 4 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 0 3 13 -1.0</_><_>16 0 1 13 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 18 2 4 -1.0</_><_>16 18 1 2 2.0</_><_>17 20 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 16 6 8 -1.0</_><_>14 16 3 4 2.0</_><_>17 20 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 20 12 4 -1.0</_><_>12 22 12 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 11 4 2 -1.0</_><_>16 11 2 1 2.0</_><_>18 12 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 1 3 6 -1.0</_><_>21 3 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 6 4 9 -1.0</_><_>15 9 4 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 5 3 -1.0</_><_>0 7 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 6 3 6 -1.0</_><_>18 8 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 2 1 -1.0</_><_>1 6 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 7 6 16 -1.0</_><_>1 7 3 8 2.0</_><_>4 15 3 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 15 6 6 -1.0</_><_>3 15 3 3 2.0</_><_>6 18 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 3 3 -1.0</_><_>9 0 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 12 5 3 -1.0</_><_>15 13 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 1 3 -1.0</_><_>6 7 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 11 6 7 -1.0</_><_>16 11 2 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 10 3 12 -1.0</_><_>16 10 1 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 18 7 3 -1.0</_><_>1 19 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 2 2 3 -1.0</_><_>17 2 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 11 22 4 -1.0</_><_>13 11 11 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 16 4 2 -1.0</_><_>12 16 2 1 2.0</_><_>14 17 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 19 12 -1.0</_><_>0 9 19 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 11 3 3 -1.0</_><_>10 12 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 2 8 -1.0</_><_>11 9 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 2 6 2 -1.0</_><_>13 2 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 4 2 -1.0</_><_>10 11 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 17 3 7 -1.0</_><_>9 17 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 14 2 2 -1.0</_><_>0 14 1 1 2.0</_><_>1 15 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 24 16 -1.0</_><_>0 6 12 8 2.0</_><_>12 14 12 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 21 8 2 -1.0</_><_>11 21 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 7 2 -1.0</_><_>10 9 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 4 6 -1.0</_><_>0 2 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 6 6 2 -1.0</_><_>13 7 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 15 4 6 -1.0</_><_>8 18 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 1 4 18 -1.0</_><_>12 10 4 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 13 4 3 -1.0</_><_>10 14 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 11 4 2 -1.0</_><_>3 11 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 3 2 14 -1.0</_><_>3 3 1 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 4 8 -1.0</_><_>6 10 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 3 14 -1.0</_><_>9 0 1 14 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 14 3 4 -1.0</_><_>12 16 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 18 3 6 -1.0</_><_>14 18 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 16 6 4 -1.0</_><_>20 16 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 3 7 3 -1.0</_><_>12 4 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 6 4 -1.0</_><_>4 8 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 7 18 4 -1.0</_><_>6 7 6 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 8 2 6 -1.0</_><_>6 11 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 13 3 11 -1.0</_><_>21 13 1 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 15 9 3 -1.0</_><_>17 15 3 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 13 4 10 -1.0</_><_>11 13 2 5 2.0</_><_>13 18 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 20 7 2 -1.0</_><_>14 21 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 9 4 10 -1.0</_><_>17 9 2 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 19 15 5 -1.0</_><_>10 19 5 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 1 3 7 -1.0</_><_>8 1 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 3 8 14 -1.0</_><_>7 3 4 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 3 16 -1.0</_><_>7 6 1 16 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 6 6 7 -1.0</_><_>10 6 2 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 12 3 4 -1.0</_><_>10 14 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 10 5 10 -1.0</_><_>11 15 5 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 7 6 9 -1.0</_><_>3 10 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 24 6 -1.0</_><_>8 0 8 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 7 3 9 -1.0</_><_>15 10 3 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 16 4 6 -1.0</_><_>5 16 2 3 2.0</_><_>7 19 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 3 4 14 -1.0</_><_>10 10 4 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 0 6 19 -1.0</_><_>18 0 2 19 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 18 6 -1.0</_><_>2 2 18 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 6 8 -1.0</_><_>11 5 2 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 18 6 4 -1.0</_><_>12 18 3 2 2.0</_><_>15 20 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 4 6 12 -1.0</_><_>5 10 6 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 4 8 -1.0</_><_>3 0 2 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 13 2 8 -1.0</_><_>10 17 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 20 8 4 -1.0</_><_>11 22 8 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 6 4 -1.0</_><_>15 0 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 2 12 -1.0</_><_>5 0 1 6 2.0</_><_>6 6 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 5 4 3 -1.0</_><_>14 5 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 7 6 -1.0</_><_>0 3 7 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 1 2 13 -1.0</_><_>12 1 1 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 12 10 2 -1.0</_><_>1 12 5 1 2.0</_><_>6 13 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 4 2 7 -1.0</_><_>12 4 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 15 11 -1.0</_><_>10 5 5 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 6 3 -1.0</_><_>2 1 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 16 8 -1.0</_><_>4 0 8 4 2.0</_><_>12 4 8 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 13 4 4 -1.0</_><_>5 15 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 10 10 -1.0</_><_>9 10 10 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 16 8 8 -1.0</_><_>2 16 4 4 2.0</_><_>6 20 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 5 14 14 -1.0</_><_>4 5 7 7 2.0</_><_>11 12 7 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 15 5 3 -1.0</_><_>1 16 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 4 14 -1.0</_><_>22 0 2 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 18 5 -1.0</_><_>6 6 6 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 14 5 3 -1.0</_><_>9 15 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 6 12 12 -1.0</_><_>7 6 6 6 2.0</_><_>13 12 6 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 15 3 3 -1.0</_><_>9 16 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 19 21 1 -1.0</_><_>7 19 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 15 2 8 -1.0</_><_>11 15 1 4 2.0</_><_>12 19 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 6 19 -1.0</_><_>3 1 3 19 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 3 11 -1.0</_><_>6 3 1 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 10 3 10 -1.0</_><_>12 10 1 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 4 6 -1.0</_><_>11 4 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 4 8 -1.0</_><_>10 16 2 4 2.0</_><_>12 20 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 12 14 -1.0</_><_>10 0 4 14 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 14 12 10 -1.0</_><_>11 19 12 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 5 9 -1.0</_><_>14 3 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 13 6 1 -1.0</_><_>16 13 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 17 3 5 -1.0</_><_>12 17 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 5 7 9 -1.0</_><_>14 8 7 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 3 4 3 -1.0</_><_>20 4 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 3 5 -1.0</_><_>10 1 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 7 18 3 -1.0</_><_>12 7 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 3 3 17 -1.0</_><_>4 3 1 17 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 19 6 5 -1.0</_><_>12 19 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 0 7 3 -1.0</_><_>17 1 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 3 3 -1.0</_><_>11 10 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 9 4 3 -1.0</_><_>11 10 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 6 2 -1.0</_><_>13 0 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 14 2 6 -1.0</_><_>14 16 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 8 3 3 -1.0</_><_>12 9 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 6 8 8 -1.0</_><_>1 6 4 4 2.0</_><_>5 10 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 3 2 -1.0</_><_>11 15 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 12 13 10 -1.0</_><_>2 17 13 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 6 6 -1.0</_><_>11 5 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 6 3 2 -1.0</_><_>15 7 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 2 12 21 -1.0</_><_>12 9 12 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 13 4 6 -1.0</_><_>2 15 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 16 4 6 -1.0</_><_>15 16 2 3 2.0</_><_>17 19 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 0 4 3 -1.0</_><_>19 0 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 6 6 -1.0</_><_>5 4 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 6 5 -1.0</_><_>12 0 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 14 2 -1.0</_><_>10 10 7 1 2.0</_><_>17 11 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 9 3 6 -1.0</_><_>21 11 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 3 4 6 -1.0</_><_>10 3 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 9 11 4 -1.0</_><_>5 11 11 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 8 5 3 -1.0</_><_>19 9 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 4 3 -1.0</_><_>10 17 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 3 2 -1.0</_><_>10 11 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 7 3 6 -1.0</_><_>10 7 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 11 9 8 -1.0</_><_>8 15 9 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 6 6 7 -1.0</_><_>10 6 2 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 2 6 14 -1.0</_><_>9 2 3 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 15 5 6 -1.0</_><_>16 17 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 10 6 6 -1.0</_><_>14 10 3 3 2.0</_><_>17 13 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 3 3 -1.0</_><_>11 8 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 5 9 -1.0</_><_>5 9 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 8 9 2 -1.0</_><_>5 9 9 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 6 12 -1.0</_><_>21 0 3 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 12 6 7 -1.0</_><_>4 12 3 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 11 6 6 -1.0</_><_>5 11 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 1 6 1 -1.0</_><_>9 1 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 3 12 -1.0</_><_>5 7 3 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 15 9 6 -1.0</_><_>2 17 9 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 19 5 3 -1.0</_><_>2 20 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 5 8 9 -1.0</_><_>3 8 8 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 8 6 -1.0</_><_>10 5 4 3 2.0</_><_>14 8 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 7 5 14 -1.0</_><_>7 14 5 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 0 2 10 -1.0</_><_>23 0 1 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 11 7 8 -1.0</_><_>8 15 7 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 2 2 14 -1.0</_><_>6 2 1 7 2.0</_><_>7 9 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 17 12 6 -1.0</_><_>5 19 12 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 2 4 11 -1.0</_><_>22 2 2 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 7 3 2 -1.0</_><_>15 8 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 10 3 2 -1.0</_><_>16 10 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 6 5 3 -1.0</_><_>15 7 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 4 6 -1.0</_><_>10 7 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 17 6 3 -1.0</_><_>9 18 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 12 20 -1.0</_><_>3 0 6 10 2.0</_><_>9 10 6 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 2 3 6 -1.0</_><_>19 4 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 7 3 -1.0</_><_>0 1 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 14 1 8 -1.0</_><_>12 18 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 6 9 -1.0</_><_>12 5 2 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 20 14 1 -1.0</_><_>10 20 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 12 3 -1.0</_><_>11 2 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 20 10 2 -1.0</_><_>3 20 5 1 2.0</_><_>8 21 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 10 2 9 -1.0</_><_>12 13 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 18 10 6 -1.0</_><_>3 18 5 3 2.0</_><_>8 21 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 18 2 4 -1.0</_><_>10 20 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 19 3 4 -1.0</_><_>10 19 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 3 7 -1.0</_><_>7 0 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 18 5 3 -1.0</_><_>10 19 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 20 3 4 -1.0</_><_>8 20 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 15 5 -1.0</_><_>9 6 5 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 6 2 3 -1.0</_><_>21 6 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 12 9 12 -1.0</_><_>13 16 9 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 11 8 6 -1.0</_><_>20 11 4 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 6 10 -1.0</_><_>10 5 6 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 13 22 2 -1.0</_><_>1 13 11 1 2.0</_><_>12 14 11 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 2 9 -1.0</_><_>1 0 1 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 14 2 6 -1.0</_><_>10 14 1 3 2.0</_><_>11 17 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 10 2 -1.0</_><_>1 1 10 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 15 2 3 -1.0</_><_>13 16 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 3 7 -1.0</_><_>15 0 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 4 8 8 -1.0</_><_>2 8 8 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 6 12 -1.0</_><_>2 0 2 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 16 6 6 -1.0</_><_>16 16 3 3 2.0</_><_>19 19 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 7 5 3 -1.0</_><_>19 8 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 5 4 2 -1.0</_><_>0 6 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 10 8 -1.0</_><_>14 0 5 4 2.0</_><_>19 4 5 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 6 13 -1.0</_><_>3 0 3 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 14 24 -1.0</_><_>0 8 14 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 16 3 8 -1.0</_><_>14 16 1 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 11 8 12 -1.0</_><_>3 11 4 6 2.0</_><_>7 17 4 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 16 6 8 -1.0</_><_>16 16 3 4 2.0</_><_>19 20 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 2 16 16 -1.0</_><_>6 2 8 8 2.0</_><_>14 10 8 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 6 3 18 -1.0</_><_>3 15 3 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 8 10 2 -1.0</_><_>12 9 10 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 1 3 5 -1.0</_><_>8 1 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 3 3 10 -1.0</_><_>14 3 1 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 10 5 -1.0</_><_>11 5 5 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 6 6 -1.0</_><_>18 3 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 9 8 5 -1.0</_><_>19 9 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 15 3 8 -1.0</_><_>12 15 1 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 16 2 -1.0</_><_>2 0 8 1 2.0</_><_>10 1 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 6 4 1 -1.0</_><_>4 6 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 11 4 6 -1.0</_><_>8 11 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 4 3 -1.0</_><_>12 5 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 3 6 12 -1.0</_><_>12 3 3 6 2.0</_><_>15 9 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 14 22 -1.0</_><_>11 0 7 22 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 6 8 -1.0</_><_>13 16 3 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 4 9 -1.0</_><_>14 9 4 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 15 3 7 -1.0</_><_>17 15 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 10 9 -1.0</_><_>7 3 10 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 2 3 -1.0</_><_>4 0 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 4 10 10 -1.0</_><_>8 9 10 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 19 2 2 -1.0</_><_>9 19 1 1 2.0</_><_>10 20 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 13 6 -1.0</_><_>5 5 13 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 15 4 -1.0</_><_>14 1 5 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 19 6 3 -1.0</_><_>16 20 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 13 6 3 -1.0</_><_>1 14 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 9 3 -1.0</_><_>5 4 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 8 3 6 -1.0</_><_>1 10 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 5 4 6 -1.0</_><_>1 7 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 15 8 3 -1.0</_><_>8 16 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 10 6 2 -1.0</_><_>4 10 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 7 4 3 -1.0</_><_>9 8 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 5 3 3 -1.0</_><_>2 5 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 5 20 3 -1.0</_><_>2 6 20 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 17 8 6 -1.0</_><_>12 19 8 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 16 9 3 -1.0</_><_>6 17 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 22 24 2 -1.0</_><_>8 22 8 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 20 6 4 -1.0</_><_>11 20 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 17 8 6 -1.0</_><_>14 17 4 3 2.0</_><_>18 20 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 5 18 -1.0</_><_>5 15 5 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 6 2 6 -1.0</_><_>17 6 1 3 2.0</_><_>18 9 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 9 3 4 -1.0</_><_>12 9 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 1 3 7 -1.0</_><_>9 1 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 13 4 2 -1.0</_><_>15 14 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 0 5 20 -1.0</_><_>19 10 5 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 6 2 -1.0</_><_>7 6 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 5 2 2 -1.0</_><_>15 5 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 3 4 3 -1.0</_><_>6 4 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 13 6 10 -1.0</_><_>2 13 3 5 2.0</_><_>5 18 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 5 16 18 -1.0</_><_>8 5 8 9 2.0</_><_>16 14 8 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 1 6 1 -1.0</_><_>20 1 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 11 17 3 -1.0</_><_>6 12 17 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 4 2 4 -1.0</_><_>11 4 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 4 2 12 -1.0</_><_>7 8 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 10 20 14 -1.0</_><_>12 10 10 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 4 2 7 -1.0</_><_>13 4 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 13 1 3 -1.0</_><_>12 14 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 14 14 -1.0</_><_>6 5 7 7 2.0</_><_>13 12 7 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 13 4 3 -1.0</_><_>19 14 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 3 3 4 -1.0</_><_>17 3 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 11 2 7 -1.0</_><_>3 11 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 3 3 -1.0</_><_>10 7 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 3 6 1 -1.0</_><_>13 3 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 13 3 3 -1.0</_><_>10 14 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 12 10 4 -1.0</_><_>7 12 5 2 2.0</_><_>12 14 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 15 2 2 -1.0</_><_>6 15 1 1 2.0</_><_>7 16 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 17 3 3 -1.0</_><_>10 18 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 16 2 8 -1.0</_><_>9 20 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 18 8 6 -1.0</_><_>12 18 4 3 2.0</_><_>16 21 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 14 6 8 -1.0</_><_>1 14 3 4 2.0</_><_>4 18 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 12 5 -1.0</_><_>6 0 6 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 14 3 6 -1.0</_><_>11 17 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 8 1 12 -1.0</_><_>14 14 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 4 3 3 -1.0</_><_>15 5 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 11 6 11 -1.0</_><_>2 11 2 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 15 5 2 -1.0</_><_>4 16 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 6 22 -1.0</_><_>9 0 3 11 2.0</_><_>12 11 3 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 10 12 -1.0</_><_>15 6 5 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 8 10 -1.0</_><_>6 6 4 5 2.0</_><_>10 11 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 14 8 6 -1.0</_><_>0 16 8 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 6 1 -1.0</_><_>11 4 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 6 10 -1.0</_><_>6 0 3 5 2.0</_><_>9 5 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 8 5 3 -1.0</_><_>9 9 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 10 8 4 -1.0</_><_>5 12 8 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 22 14 -1.0</_><_>0 6 11 7 2.0</_><_>11 13 11 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 6 7 -1.0</_><_>12 5 2 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 6 6 4 -1.0</_><_>15 6 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 11 2 2 -1.0</_><_>11 12 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 5 2 2 -1.0</_><_>9 5 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 16 2 4 -1.0</_><_>6 16 1 2 2.0</_><_>7 18 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 3 6 -1.0</_><_>6 2 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 16 2 4 -1.0</_><_>16 16 1 2 2.0</_><_>17 18 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 9 12 14 -1.0</_><_>11 9 6 7 2.0</_><_>17 16 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 18 3 6 -1.0</_><_>16 18 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 1 18 4 -1.0</_><_>3 1 9 2 2.0</_><_>12 3 9 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 0 2 2 -1.0</_><_>23 0 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 1 16 6 -1.0</_><_>4 1 8 3 2.0</_><_>12 4 8 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 6 8 -1.0</_><_>0 4 6 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 15 2 7 -1.0</_><_>14 15 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 17 6 4 -1.0</_><_>5 17 3 2 2.0</_><_>8 19 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 12 1 3 -1.0</_><_>13 13 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 18 4 4 -1.0</_><_>6 18 2 2 2.0</_><_>8 20 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 6 12 4 -1.0</_><_>13 6 6 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 6 2 -1.0</_><_>9 2 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 20 3 3 -1.0</_><_>7 20 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 5 2 3 -1.0</_><_>12 6 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 11 8 2 -1.0</_><_>13 11 4 1 2.0</_><_>17 12 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 7 6 2 -1.0</_><_>6 8 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 20 8 3 -1.0</_><_>1 21 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 9 12 5 -1.0</_><_>10 9 4 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 4 3 -1.0</_><_>5 6 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 9 6 2 -1.0</_><_>9 9 3 1 2.0</_><_>12 10 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 7 12 -1.0</_><_>8 4 7 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 13 6 8 -1.0</_><_>9 13 3 4 2.0</_><_>12 17 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 20 7 3 -1.0</_><_>16 21 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 7 4 14 -1.0</_><_>7 14 4 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 9 16 3 -1.0</_><_>0 10 16 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 14 14 -1.0</_><_>5 7 14 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 5 2 2 -1.0</_><_>16 6 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 4 3 -1.0</_><_>5 7 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 5 6 18 -1.0</_><_>2 5 3 9 2.0</_><_>5 14 3 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 1 2 8 -1.0</_><_>4 1 1 4 2.0</_><_>5 5 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 6 5 3 -1.0</_><_>19 7 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 2 4 7 -1.0</_><_>13 2 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 3 2 6 -1.0</_><_>13 3 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 9 14 -1.0</_><_>6 7 9 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 13 18 10 -1.0</_><_>13 13 9 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 11 18 4 -1.0</_><_>9 11 6 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 24 24 -1.0</_><_>8 0 8 24 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 4 12 6 -1.0</_><_>4 6 12 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 1 6 1 -1.0</_><_>12 1 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 5 5 9 -1.0</_><_>13 8 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 20 12 4 -1.0</_><_>2 20 6 2 2.0</_><_>8 22 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 5 5 12 -1.0</_><_>16 9 5 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 10 22 3 -1.0</_><_>13 10 11 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 17 2 2 -1.0</_><_>15 17 1 1 2.0</_><_>16 18 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 19 6 4 -1.0</_><_>9 21 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 4 2 3 -1.0</_><_>8 4 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 9 9 3 -1.0</_><_>8 9 3 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 14 2 4 -1.0</_><_>20 16 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 13 3 9 -1.0</_><_>9 13 1 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 13 5 2 -1.0</_><_>10 14 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 21 3 1 -1.0</_><_>6 21 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 12 6 6 -1.0</_><_>6 15 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 6 11 -1.0</_><_>14 0 3 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 4 5 -1.0</_><_>2 0 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 1 7 6 -1.0</_><_>17 3 7 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 5 3 3 -1.0</_><_>16 6 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 21 3 3 -1.0</_><_>11 21 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 10 2 2 -1.0</_><_>3 10 1 1 2.0</_><_>4 11 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 9 9 3 -1.0</_><_>15 10 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 1 16 20 -1.0</_><_>10 1 8 20 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 7 9 4 -1.0</_><_>13 9 9 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 4 10 7 -1.0</_><_>13 4 5 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 8 2 3 -1.0</_><_>11 9 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 20 8 3 -1.0</_><_>15 21 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 10 6 5 -1.0</_><_>15 10 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 5 9 -1.0</_><_>6 8 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 18 8 -1.0</_><_>5 3 9 4 2.0</_><_>14 7 9 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 1 7 14 -1.0</_><_>17 8 7 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 12 6 4 -1.0</_><_>15 12 3 2 2.0</_><_>18 14 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 3 5 -1.0</_><_>11 9 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 3 6 -1.0</_><_>11 9 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 5 24 10 -1.0</_><_>0 5 12 5 2.0</_><_>12 10 12 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 9 4 4 -1.0</_><_>14 9 2 2 2.0</_><_>16 11 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 17 3 3 -1.0</_><_>2 18 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 6 6 -1.0</_><_>12 9 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 8 2 3 -1.0</_><_>7 8 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 5 2 12 -1.0</_><_>17 5 1 6 2.0</_><_>18 11 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 4 22 -1.0</_><_>0 2 2 11 2.0</_><_>2 13 2 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 10 4 14 -1.0</_><_>3 10 2 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 9 3 6 -1.0</_><_>10 9 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 11 8 3 -1.0</_><_>1 12 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 10 9 9 -1.0</_><_>18 10 3 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 12 2 2 -1.0</_><_>9 12 1 1 2.0</_><_>10 13 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 2 5 -1.0</_><_>11 15 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 3 6 -1.0</_><_>10 8 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 18 6 6 -1.0</_><_>0 18 3 3 2.0</_><_>3 21 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 1 7 9 -1.0</_><_>7 4 7 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 12 2 2 -1.0</_><_>0 12 1 1 2.0</_><_>1 13 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 12 2 -1.0</_><_>1 1 12 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 14 4 10 -1.0</_><_>9 14 2 5 2.0</_><_>11 19 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 3 6 -1.0</_><_>7 4 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 8 6 4 -1.0</_><_>4 8 3 2 2.0</_><_>7 10 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 5 3 4 -1.0</_><_>15 5 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 17 16 4 -1.0</_><_>4 17 8 2 2.0</_><_>12 19 8 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 18 4 2 -1.0</_><_>2 19 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 6 5 18 -1.0</_><_>1 12 5 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 17 2 2 -1.0</_><_>15 17 1 1 2.0</_><_>16 18 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 5 7 9 -1.0</_><_>12 8 7 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 12 1 -1.0</_><_>8 0 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 18 2 4 -1.0</_><_>16 18 1 2 2.0</_><_>17 20 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 13 4 3 -1.0</_><_>5 14 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 5 6 10 -1.0</_><_>12 10 6 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 15 1 3 -1.0</_><_>12 16 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 14 4 6 -1.0</_><_>11 14 2 3 2.0</_><_>13 17 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 5 11 12 -1.0</_><_>13 9 11 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 10 2 8 -1.0</_><_>14 14 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 3 3 15 -1.0</_><_>3 3 1 15 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 11 6 13 -1.0</_><_>20 11 2 13 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 11 3 2 -1.0</_><_>18 11 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 9 6 12 -1.0</_><_>2 9 2 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 2 10 -1.0</_><_>18 0 1 5 2.0</_><_>19 5 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 0 6 2 -1.0</_><_>19 0 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 16 3 3 -1.0</_><_>13 17 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 2 3 -1.0</_><_>10 9 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 5 6 15 -1.0</_><_>2 5 2 15 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 6 8 -1.0</_><_>9 4 3 4 2.0</_><_>12 8 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 15 2 2 -1.0</_><_>3 16 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 8 2 4 -1.0</_><_>17 8 1 2 2.0</_><_>18 10 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 12 8 -1.0</_><_>7 4 12 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 9 5 -1.0</_><_>12 4 3 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 22 2 -1.0</_><_>0 0 11 1 2.0</_><_>11 1 11 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 14 4 3 -1.0</_><_>4 15 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 5 3 -1.0</_><_>6 6 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 5 3 -1.0</_><_>6 6 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 1 16 2 -1.0</_><_>13 1 8 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 5 4 6 -1.0</_><_>14 5 2 3 2.0</_><_>16 8 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 3 8 -1.0</_><_>10 5 1 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 12 3 -1.0</_><_>12 6 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 20 8 3 -1.0</_><_>11 20 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 6 2 16 -1.0</_><_>17 14 2 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 16 2 2 -1.0</_><_>0 16 1 1 2.0</_><_>1 17 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 6 19 -1.0</_><_>2 1 2 19 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 2 3 4 -1.0</_><_>12 2 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 2 6 3 -1.0</_><_>11 2 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 6 16 -1.0</_><_>6 14 6 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 4 4 -1.0</_><_>12 5 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 7 15 3 -1.0</_><_>11 7 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 8 15 6 -1.0</_><_>0 11 15 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 6 24 -1.0</_><_>7 8 6 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 9 10 3 -1.0</_><_>3 10 10 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 14 6 -1.0</_><_>9 1 7 3 2.0</_><_>16 4 7 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 8 2 10 -1.0</_><_>22 8 1 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 12 6 -1.0</_><_>4 6 6 3 2.0</_><_>10 9 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 4 20 -1.0</_><_>22 0 2 20 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 18 8 3 -1.0</_><_>8 19 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 21 7 2 -1.0</_><_>4 22 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 2 11 12 -1.0</_><_>9 6 11 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 8 3 4 -1.0</_><_>13 8 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 7 3 17 -1.0</_><_>8 7 1 17 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 12 4 3 -1.0</_><_>20 13 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 20 2 2 -1.0</_><_>1 20 1 1 2.0</_><_>2 21 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 6 6 14 -1.0</_><_>9 13 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 3 4 19 -1.0</_><_>20 3 2 19 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 5 4 5 -1.0</_><_>20 5 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 6 2 -1.0</_><_>11 0 3 1 2.0</_><_>14 1 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 8 8 -1.0</_><_>9 4 4 4 2.0</_><_>13 8 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 10 10 12 -1.0</_><_>13 10 5 6 2.0</_><_>18 16 5 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 6 5 -1.0</_><_>11 5 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 1 6 16 -1.0</_><_>9 1 2 16 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 12 7 -1.0</_><_>10 5 4 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 20 6 3 -1.0</_><_>9 21 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 3 3 9 -1.0</_><_>15 6 3 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 21 2 -1.0</_><_>8 0 7 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 7 8 4 -1.0</_><_>6 7 4 2 2.0</_><_>10 9 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 17 3 6 -1.0</_><_>7 19 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 4 18 -1.0</_><_>3 0 2 18 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 1 8 6 -1.0</_><_>5 3 8 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 12 3 4 -1.0</_><_>16 14 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 17 6 4 -1.0</_><_>14 17 3 2 2.0</_><_>17 19 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 6 12 -1.0</_><_>11 1 2 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 6 14 -1.0</_><_>21 0 3 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 10 15 3 -1.0</_><_>6 11 15 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 8 6 16 -1.0</_><_>12 16 6 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 10 4 14 -1.0</_><_>6 10 2 7 2.0</_><_>8 17 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 5 12 14 -1.0</_><_>7 5 6 7 2.0</_><_>13 12 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 10 12 -1.0</_><_>6 6 5 6 2.0</_><_>11 12 5 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 1 3 5 -1.0</_><_>12 1 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 2 8 -1.0</_><_>12 5 1 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 3 10 -1.0</_><_>10 4 1 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 20 6 4 -1.0</_><_>11 20 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 2 6 2 -1.0</_><_>8 2 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 4 3 -1.0</_><_>10 16 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 2 2 -1.0</_><_>5 0 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 4 2 7 -1.0</_><_>12 4 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 2 18 19 -1.0</_><_>12 2 9 19 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 22 6 -1.0</_><_>0 0 11 3 2.0</_><_>11 3 11 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 5 2 -1.0</_><_>0 3 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 14 5 3 -1.0</_><_>10 15 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 2 2 8 -1.0</_><_>9 2 1 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 13 4 8 -1.0</_><_>10 13 2 4 2.0</_><_>12 17 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 13 7 6 -1.0</_><_>2 15 7 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 8 10 -1.0</_><_>10 10 8 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 10 2 -1.0</_><_>13 1 10 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 18 7 -1.0</_><_>10 6 6 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 2 6 -1.0</_><_>20 2 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 2 3 12 -1.0</_><_>9 2 1 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 10 15 1 -1.0</_><_>11 10 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 16 2 3 -1.0</_><_>11 17 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 3 3 6 -1.0</_><_>20 5 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 11 5 3 -1.0</_><_>0 12 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 1 4 8 -1.0</_><_>11 5 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 1 12 -1.0</_><_>10 14 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 4 8 18 -1.0</_><_>1 10 8 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 16 6 6 -1.0</_><_>3 16 3 3 2.0</_><_>6 19 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 4 3 -1.0</_><_>0 7 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 20 9 3 -1.0</_><_>7 21 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 17 8 6 -1.0</_><_>15 17 4 3 2.0</_><_>19 20 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 14 1 2 -1.0</_><_>4 15 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 5 6 -1.0</_><_>5 5 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 4 9 -1.0</_><_>5 8 4 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 5 9 -1.0</_><_>0 5 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 3 3 -1.0</_><_>15 0 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 12 3 6 -1.0</_><_>7 15 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 18 5 3 -1.0</_><_>2 19 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 12 6 -1.0</_><_>0 0 6 3 2.0</_><_>6 3 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 13 16 6 -1.0</_><_>6 13 8 3 2.0</_><_>14 16 8 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 11 6 12 -1.0</_><_>17 11 3 6 2.0</_><_>20 17 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 12 8 9 -1.0</_><_>15 15 8 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 3 4 8 -1.0</_><_>13 3 2 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 7 18 5 -1.0</_><_>6 7 6 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 2 13 -1.0</_><_>12 0 1 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 7 3 -1.0</_><_>0 2 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 11 12 12 -1.0</_><_>11 15 12 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 9 6 4 -1.0</_><_>9 9 3 2 2.0</_><_>12 11 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 4 11 -1.0</_><_>2 0 2 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 4 7 -1.0</_><_>2 0 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 0 2 9 -1.0</_><_>16 0 1 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 3 5 -1.0</_><_>6 2 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 17 2 2 -1.0</_><_>8 17 1 1 2.0</_><_>9 18 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 8 4 4 -1.0</_><_>9 10 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 11 6 2 -1.0</_><_>13 11 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 6 3 -1.0</_><_>13 0 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 8 3 3 -1.0</_><_>11 9 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 6 10 6 -1.0</_><_>9 6 5 3 2.0</_><_>14 9 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 5 4 -1.0</_><_>14 8 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 13 6 10 -1.0</_><_>3 13 3 5 2.0</_><_>6 18 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 9 6 3 -1.0</_><_>9 10 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 3 3 -1.0</_><_>11 8 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 3 3 -1.0</_><_>12 7 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 15 3 -1.0</_><_>10 7 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 18 2 2 -1.0</_><_>8 18 1 1 2.0</_><_>9 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 16 2 8 -1.0</_><_>11 16 1 4 2.0</_><_>12 20 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 7 6 -1.0</_><_>14 8 7 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 0 9 21 -1.0</_><_>15 7 9 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 16 3 3 -1.0</_><_>11 17 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 3 4 -1.0</_><_>8 2 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 3 7 -1.0</_><_>11 15 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 3 18 -1.0</_><_>12 0 1 18 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 1 4 5 -1.0</_><_>22 1 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 4 5 -1.0</_><_>22 0 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 6 12 3 -1.0</_><_>13 6 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 3 4 11 -1.0</_><_>12 3 2 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 12 6 2 -1.0</_><_>5 12 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 5 4 6 -1.0</_><_>20 7 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 17 6 6 -1.0</_><_>14 17 3 3 2.0</_><_>17 20 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 17 4 3 -1.0</_><_>17 18 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 6 2 3 -1.0</_><_>18 6 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 12 3 2 -1.0</_><_>5 12 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 12 4 6 -1.0</_><_>1 14 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 15 2 2 -1.0</_><_>9 15 1 1 2.0</_><_>10 16 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 24 16 -1.0</_><_>0 3 12 8 2.0</_><_>12 11 12 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 13 4 3 -1.0</_><_>16 14 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 12 8 12 -1.0</_><_>14 12 4 6 2.0</_><_>18 18 4 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 12 16 11 -1.0</_><_>13 12 8 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 12 21 -1.0</_><_>5 10 12 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 4 1 -1.0</_><_>8 0 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 11 3 3 -1.0</_><_>10 12 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 19 3 5 -1.0</_><_>12 19 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 0 2 5 -1.0</_><_>20 0 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 4 2 -1.0</_><_>5 8 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 13 4 2 -1.0</_><_>10 14 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 8 4 6 -1.0</_><_>19 10 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 6 12 -1.0</_><_>5 7 6 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 6 4 3 -1.0</_><_>11 6 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 18 6 3 -1.0</_><_>1 19 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 2 3 5 -1.0</_><_>7 2 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 5 8 18 -1.0</_><_>8 14 8 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 11 2 10 -1.0</_><_>9 16 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 10 6 -1.0</_><_>5 2 10 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 18 10 6 -1.0</_><_>3 18 5 3 2.0</_><_>8 21 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 18 6 4 -1.0</_><_>5 18 3 2 2.0</_><_>8 20 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 3 6 -1.0</_><_>11 7 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 17 3 7 -1.0</_><_>10 17 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 0 3 4 -1.0</_><_>13 0 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 7 10 -1.0</_><_>5 10 7 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 15 10 -1.0</_><_>10 6 5 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 8 4 6 -1.0</_><_>15 10 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 20 8 4 -1.0</_><_>5 22 8 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 21 8 3 -1.0</_><_>8 22 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 7 3 -1.0</_><_>0 1 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 5 14 -1.0</_><_>9 7 5 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 6 9 -1.0</_><_>14 9 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 0 2 12 -1.0</_><_>16 0 1 6 2.0</_><_>17 6 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 12 4 6 -1.0</_><_>17 14 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 10 6 14 -1.0</_><_>1 10 3 7 2.0</_><_>4 17 3 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 18 10 4 -1.0</_><_>0 18 5 2 2.0</_><_>5 20 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 13 6 3 -1.0</_><_>2 14 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 19 5 3 -1.0</_><_>9 20 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 15 12 7 -1.0</_><_>6 15 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 6 9 9 -1.0</_><_>12 9 9 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 6 4 10 -1.0</_><_>17 6 2 5 2.0</_><_>19 11 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 3 3 10 -1.0</_><_>5 3 1 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 3 10 10 -1.0</_><_>9 3 5 5 2.0</_><_>14 8 5 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 14 4 8 -1.0</_><_>9 14 2 4 2.0</_><_>11 18 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 10 4 8 -1.0</_><_>6 14 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 6 2 -1.0</_><_>12 10 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 11 10 2 -1.0</_><_>2 11 5 1 2.0</_><_>7 12 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 5 24 14 -1.0</_><_>0 5 12 7 2.0</_><_>12 12 12 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 16 5 8 -1.0</_><_>8 20 5 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 7 15 16 -1.0</_><_>14 7 5 16 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 12 3 12 -1.0</_><_>17 12 1 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 5 1 3 -1.0</_><_>7 6 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 5 5 4 -1.0</_><_>13 7 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 16 2 2 -1.0</_><_>16 16 1 1 2.0</_><_>17 17 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 15 3 6 -1.0</_><_>13 15 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 5 2 -1.0</_><_>14 7 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 5 6 3 -1.0</_><_>4 6 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 12 8 2 -1.0</_><_>14 12 4 1 2.0</_><_>18 13 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 6 7 -1.0</_><_>13 5 2 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 1 18 2 -1.0</_><_>4 1 9 1 2.0</_><_>13 2 9 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 5 2 6 -1.0</_><_>1 7 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 7 5 2 -1.0</_><_>19 8 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 1 16 2 -1.0</_><_>4 1 8 1 2.0</_><_>12 2 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 14 14 -1.0</_><_>5 5 7 7 2.0</_><_>12 12 7 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 3 1 -1.0</_><_>11 9 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 5 6 3 -1.0</_><_>0 6 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 15 3 3 -1.0</_><_>11 16 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 9 3 13 -1.0</_><_>5 9 1 13 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 2 6 16 -1.0</_><_>6 2 3 16 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 10 6 10 -1.0</_><_>4 10 2 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 1 3 2 -1.0</_><_>15 2 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 12 6 9 -1.0</_><_>12 15 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 4 10 -1.0</_><_>3 0 2 5 2.0</_><_>5 5 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 7 20 15 -1.0</_><_>11 7 10 15 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 17 5 3 -1.0</_><_>10 18 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 3 8 -1.0</_><_>11 8 1 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 4 3 3 -1.0</_><_>11 4 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 4 6 6 -1.0</_><_>0 7 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 13 12 3 -1.0</_><_>9 13 4 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 19 8 4 -1.0</_><_>12 19 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 8 4 6 -1.0</_><_>0 10 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 4 3 -1.0</_><_>9 0 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 2 14 8 -1.0</_><_>2 2 7 4 2.0</_><_>9 6 7 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 16 4 6 -1.0</_><_>5 16 2 3 2.0</_><_>7 19 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 7 15 3 -1.0</_><_>7 7 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 15 1 6 -1.0</_><_>11 18 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 1 9 19 -1.0</_><_>18 1 3 19 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 6 10 3 -1.0</_><_>8 7 10 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 14 2 8 -1.0</_><_>12 18 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 11 21 5 -1.0</_><_>8 11 7 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 6 2 -1.0</_><_>9 0 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 17 5 3 -1.0</_><_>10 18 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 6 12 -1.0</_><_>2 1 2 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 15 1 3 -1.0</_><_>11 16 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 5 8 4 -1.0</_><_>16 5 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 8 5 3 -1.0</_><_>9 9 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 3 2 -1.0</_><_>10 11 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 18 10 2 -1.0</_><_>19 18 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 1 3 12 -1.0</_><_>17 1 1 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 16 2 8 -1.0</_><_>11 16 1 4 2.0</_><_>12 20 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 9 21 -1.0</_><_>3 0 3 21 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 20 6 4 -1.0</_><_>16 20 3 2 2.0</_><_>19 22 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 6 5 -1.0</_><_>7 5 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 21 6 3 -1.0</_><_>2 22 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 7 9 2 -1.0</_><_>3 8 9 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 10 8 7 -1.0</_><_>4 10 4 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 2 8 9 -1.0</_><_>8 5 8 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 6 8 -1.0</_><_>9 5 6 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 4 18 10 -1.0</_><_>3 9 18 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 13 2 2 -1.0</_><_>0 13 1 1 2.0</_><_>1 14 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 21 7 2 -1.0</_><_>14 22 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 5 3 -1.0</_><_>10 7 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 4 7 12 -1.0</_><_>3 8 7 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 17 2 2 -1.0</_><_>12 17 1 1 2.0</_><_>13 18 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 20 3 3 -1.0</_><_>9 20 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 8 12 -1.0</_><_>5 11 8 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 13 5 2 -1.0</_><_>3 14 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 20 14 4 -1.0</_><_>9 20 7 2 2.0</_><_>16 22 7 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 18 7 3 -1.0</_><_>16 19 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 12 14 8 -1.0</_><_>3 16 14 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 6 9 12 -1.0</_><_>16 6 3 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 3 3 8 -1.0</_><_>21 3 1 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 5 3 -1.0</_><_>14 7 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 4 4 5 -1.0</_><_>14 4 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 8 4 6 -1.0</_><_>15 11 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 12 18 -1.0</_><_>13 2 6 18 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 19 14 4 -1.0</_><_>11 19 7 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 5 3 -1.0</_><_>5 7 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 6 2 -1.0</_><_>8 0 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 15 6 2 -1.0</_><_>1 16 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 5 5 3 -1.0</_><_>15 6 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 11 6 10 -1.0</_><_>4 11 2 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 4 1 3 -1.0</_><_>7 5 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 6 3 -1.0</_><_>10 6 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 14 10 6 -1.0</_><_>13 16 10 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 6 3 3 -1.0</_><_>19 7 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 22 6 -1.0</_><_>0 0 11 3 2.0</_><_>11 3 11 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 8 18 2 -1.0</_><_>12 8 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 8 15 2 -1.0</_><_>12 8 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 6 7 -1.0</_><_>7 0 2 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 22 8 -1.0</_><_>1 0 11 4 2.0</_><_>12 4 11 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 1 4 22 -1.0</_><_>10 1 2 11 2.0</_><_>12 12 2 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 17 4 2 -1.0</_><_>8 17 2 1 2.0</_><_>10 18 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 13 3 6 -1.0</_><_>2 15 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 4 3 -1.0</_><_>22 0 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 8 3 4 -1.0</_><_>12 8 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 14 4 -1.0</_><_>4 2 14 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 3 5 -1.0</_><_>11 15 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 9 2 3 -1.0</_><_>12 10 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 12 8 10 -1.0</_><_>0 12 4 5 2.0</_><_>4 17 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 0 4 3 -1.0</_><_>17 0 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 3 22 14 -1.0</_><_>1 3 11 7 2.0</_><_>12 10 11 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 2 3 5 -1.0</_><_>14 2 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 2 5 3 -1.0</_><_>19 3 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 15 5 -1.0</_><_>11 1 5 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 2 12 -1.0</_><_>9 6 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 12 10 3 -1.0</_><_>0 13 10 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 2 8 4 -1.0</_><_>10 4 8 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 14 7 3 -1.0</_><_>17 15 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 9 10 14 -1.0</_><_>1 9 5 7 2.0</_><_>6 16 5 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 9 3 4 -1.0</_><_>13 9 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 3 3 -1.0</_><_>6 5 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 11 9 5 -1.0</_><_>4 11 3 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 12 6 3 -1.0</_><_>0 13 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 3 6 1 -1.0</_><_>12 3 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 10 10 3 -1.0</_><_>8 10 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 3 3 9 -1.0</_><_>16 3 1 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 3 7 -1.0</_><_>7 5 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 3 3 -1.0</_><_>10 7 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 15 1 3 -1.0</_><_>14 16 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 12 12 4 -1.0</_><_>10 12 4 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 0 6 17 -1.0</_><_>19 0 2 17 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 13 3 11 -1.0</_><_>20 13 1 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 17 3 6 -1.0</_><_>11 17 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 1 2 19 -1.0</_><_>12 1 1 19 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 4 4 14 -1.0</_><_>18 4 2 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 15 2 3 -1.0</_><_>11 16 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 1 15 -1.0</_><_>10 11 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 5 4 16 -1.0</_><_>18 5 2 8 2.0</_><_>20 13 2 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 15 8 6 -1.0</_><_>15 15 4 3 2.0</_><_>19 18 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 10 9 14 -1.0</_><_>12 17 9 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 1 6 1 -1.0</_><_>12 1 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 0 2 10 -1.0</_><_>12 0 1 5 2.0</_><_>13 5 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 12 4 3 -1.0</_><_>10 13 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 8 4 14 -1.0</_><_>7 8 2 7 2.0</_><_>9 15 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 20 6 2 -1.0</_><_>0 21 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 5 15 6 -1.0</_><_>9 5 5 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 12 3 10 -1.0</_><_>6 12 1 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 13 3 3 -1.0</_><_>12 13 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 6 9 -1.0</_><_>13 6 2 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 11 6 2 -1.0</_><_>4 11 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 6 9 -1.0</_><_>4 9 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 1 2 10 -1.0</_><_>12 1 1 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 14 3 3 -1.0</_><_>18 15 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 3 3 18 -1.0</_><_>4 9 3 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 4 3 3 -1.0</_><_>15 5 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 2 3 1 -1.0</_><_>2 2 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 5 5 6 -1.0</_><_>19 7 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 1 6 4 -1.0</_><_>13 1 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 21 8 2 -1.0</_><_>9 21 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 11 17 3 -1.0</_><_>3 12 17 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 15 6 6 -1.0</_><_>9 15 3 3 2.0</_><_>12 18 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 11 8 4 -1.0</_><_>8 11 4 2 2.0</_><_>12 13 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 17 24 2 -1.0</_><_>8 17 8 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 2 6 -1.0</_><_>14 2 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 18 10 6 -1.0</_><_>13 18 5 3 2.0</_><_>18 21 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 4 10 -1.0</_><_>7 0 2 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 2 2 -1.0</_><_>1 3 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 7 6 -1.0</_><_>5 8 7 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 14 3 5 -1.0</_><_>13 14 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 14 3 6 -1.0</_><_>11 17 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 4 12 8 -1.0</_><_>7 4 6 4 2.0</_><_>13 8 6 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 12 12 -1.0</_><_>0 2 6 6 2.0</_><_>6 8 6 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 9 18 5 -1.0</_><_>6 9 6 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 1 15 3 -1.0</_><_>6 1 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 15 6 6 -1.0</_><_>3 17 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 3 7 -1.0</_><_>12 7 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 6 10 -1.0</_><_>6 10 6 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 9 3 3 -1.0</_><_>8 10 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 9 2 6 -1.0</_><_>16 11 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 2 3 -1.0</_><_>0 1 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 20 1 3 -1.0</_><_>10 21 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 10 6 14 -1.0</_><_>19 10 2 14 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 13 2 6 -1.0</_><_>6 13 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 14 8 5 -1.0</_><_>9 14 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 20 16 -1.0</_><_>0 2 10 8 2.0</_><_>10 10 10 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 18 10 6 -1.0</_><_>6 20 10 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 3 3 -1.0</_><_>11 6 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 7 10 6 -1.0</_><_>14 9 10 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 8 16 -1.0</_><_>0 8 8 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 16 8 6 -1.0</_><_>12 18 8 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 1 8 16 -1.0</_><_>16 9 8 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 3 5 2 -1.0</_><_>2 4 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 13 5 2 -1.0</_><_>9 14 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 8 8 -1.0</_><_>2 0 4 4 2.0</_><_>6 4 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 7 4 11 -1.0</_><_>20 7 2 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 3 3 14 -1.0</_><_>18 3 1 14 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 2 2 2 -1.0</_><_>21 2 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 14 1 3 -1.0</_><_>10 15 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 15 3 9 -1.0</_><_>19 15 1 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 6 2 16 -1.0</_><_>15 14 2 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 17 14 6 -1.0</_><_>0 17 7 3 2.0</_><_>7 20 7 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 22 10 2 -1.0</_><_>13 23 10 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 20 6 2 -1.0</_><_>5 20 3 1 2.0</_><_>8 21 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 1 3 4 -1.0</_><_>8 1 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 3 3 8 -1.0</_><_>22 3 1 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 11 9 1 -1.0</_><_>8 11 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 6 6 7 -1.0</_><_>9 6 2 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 12 5 3 -1.0</_><_>15 13 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 5 3 -1.0</_><_>6 7 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 18 5 3 -1.0</_><_>4 19 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 20 10 4 -1.0</_><_>14 20 5 2 2.0</_><_>19 22 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 13 16 6 -1.0</_><_>4 13 8 3 2.0</_><_>12 16 8 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 1 6 1 -1.0</_><_>18 1 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 17 3 3 -1.0</_><_>9 18 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 4 9 9 -1.0</_><_>5 7 9 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 2 6 2 -1.0</_><_>16 2 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 7 10 2 -1.0</_><_>11 7 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 12 10 2 -1.0</_><_>0 12 5 1 2.0</_><_>5 13 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 5 2 13 -1.0</_><_>23 5 1 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 20 6 2 -1.0</_><_>14 21 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 10 2 2 -1.0</_><_>19 11 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 2 16 12 -1.0</_><_>4 6 16 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 2 3 5 -1.0</_><_>11 2 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 11 14 2 -1.0</_><_>9 12 14 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 9 3 3 -1.0</_><_>17 9 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 14 2 6 -1.0</_><_>19 16 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 15 2 2 -1.0</_><_>22 15 1 1 2.0</_><_>23 16 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 3 11 4 -1.0</_><_>10 5 11 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 3 3 4 -1.0</_><_>8 3 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 12 1 3 -1.0</_><_>11 13 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 12 4 3 -1.0</_><_>9 13 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 11 4 2 -1.0</_><_>11 11 2 1 2.0</_><_>13 12 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 5 2 8 -1.0</_><_>16 5 1 4 2.0</_><_>17 9 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 17 2 2 -1.0</_><_>21 17 1 1 2.0</_><_>22 18 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 2 6 14 -1.0</_><_>9 9 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 14 2 -1.0</_><_>3 0 7 1 2.0</_><_>10 1 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 11 4 9 -1.0</_><_>5 11 2 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 11 4 3 -1.0</_><_>18 12 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 4 3 8 -1.0</_><_>1 4 1 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 3 22 -1.0</_><_>6 2 1 22 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 6 3 12 -1.0</_><_>15 10 3 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 10 3 -1.0</_><_>5 1 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 18 7 6 -1.0</_><_>9 20 7 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 8 8 -1.0</_><_>6 6 4 4 2.0</_><_>10 10 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 0 8 5 -1.0</_><_>19 0 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 6 15 -1.0</_><_>11 4 2 15 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 11 6 6 -1.0</_><_>2 14 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 1 14 6 -1.0</_><_>5 3 14 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 14 2 8 -1.0</_><_>10 18 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 11 9 6 -1.0</_><_>17 11 3 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 8 7 16 -1.0</_><_>6 16 7 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 4 10 18 -1.0</_><_>14 10 10 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 6 4 -1.0</_><_>11 0 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 2 7 -1.0</_><_>12 5 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 2 4 -1.0</_><_>12 6 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 6 3 -1.0</_><_>14 1 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 15 4 6 -1.0</_><_>4 15 2 3 2.0</_><_>6 18 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 12 6 12 -1.0</_><_>13 16 6 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 0 2 10 -1.0</_><_>17 0 1 5 2.0</_><_>18 5 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 12 6 1 -1.0</_><_>5 12 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 15 7 -1.0</_><_>9 6 5 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 3 2 -1.0</_><_>10 11 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 8 11 2 -1.0</_><_>7 9 11 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 2 4 6 -1.0</_><_>20 4 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 9 16 -1.0</_><_>9 12 9 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 12 18 2 -1.0</_><_>8 12 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 18 3 4 -1.0</_><_>13 18 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 10 3 4 -1.0</_><_>13 10 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 1 6 14 -1.0</_><_>20 1 2 14 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 1 3 6 -1.0</_><_>1 3 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 18 3 6 -1.0</_><_>13 18 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 2 6 2 -1.0</_><_>8 2 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 20 6 -1.0</_><_>2 2 20 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 10 3 3 -1.0</_><_>10 10 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 2 15 18 -1.0</_><_>1 11 15 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 1 19 9 -1.0</_><_>2 4 19 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 7 6 2 -1.0</_><_>12 8 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 9 10 10 -1.0</_><_>7 9 5 5 2.0</_><_>12 14 5 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 5 3 -1.0</_><_>10 8 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 11 10 6 -1.0</_><_>7 11 5 3 2.0</_><_>12 14 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 21 6 3 -1.0</_><_>9 22 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 4 16 -1.0</_><_>2 0 2 16 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 4 4 6 -1.0</_><_>19 6 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 9 13 -1.0</_><_>3 1 3 13 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 16 5 3 -1.0</_><_>11 17 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 20 8 3 -1.0</_><_>2 21 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 6 4 6 -1.0</_><_>20 8 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 11 2 4 -1.0</_><_>13 11 1 2 2.0</_><_>14 13 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 0 3 7 -1.0</_><_>16 0 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 9 4 6 -1.0</_><_>5 12 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 6 3 -1.0</_><_>13 0 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 2 4 -1.0</_><_>10 5 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 1 12 3 -1.0</_><_>13 1 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 6 6 5 -1.0</_><_>11 6 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 16 2 3 -1.0</_><_>12 17 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 4 14 16 -1.0</_><_>7 4 7 8 2.0</_><_>14 12 7 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 15 2 2 -1.0</_><_>4 16 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 10 2 1 -1.0</_><_>17 10 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 4 14 14 -1.0</_><_>5 4 7 7 2.0</_><_>12 11 7 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 3 4 7 -1.0</_><_>11 3 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 4 3 4 -1.0</_><_>9 4 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 5 8 18 -1.0</_><_>4 11 8 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 3 3 19 -1.0</_><_>21 3 1 19 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 18 5 -1.0</_><_>12 6 6 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 15 3 3 -1.0</_><_>18 16 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 12 2 2 -1.0</_><_>9 12 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 1 3 5 -1.0</_><_>15 1 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 19 12 4 -1.0</_><_>1 19 6 2 2.0</_><_>7 21 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 3 8 -1.0</_><_>11 5 1 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 11 3 6 -1.0</_><_>2 13 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 1 4 13 -1.0</_><_>22 1 2 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 15 4 3 -1.0</_><_>3 16 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 17 4 4 -1.0</_><_>14 17 2 2 2.0</_><_>16 19 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 16 2 2 -1.0</_><_>6 16 1 1 2.0</_><_>7 17 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 3 6 -1.0</_><_>0 5 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 13 5 3 -1.0</_><_>10 14 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 1 1 6 -1.0</_><_>23 3 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 15 3 2 -1.0</_><_>12 15 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 1 4 13 -1.0</_><_>12 1 2 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 4 15 11 -1.0</_><_>9 4 5 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 8 2 -1.0</_><_>1 1 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 0 2 11 -1.0</_><_>23 0 1 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 1 2 8 -1.0</_><_>5 1 1 4 2.0</_><_>6 5 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 8 8 -1.0</_><_>6 5 4 4 2.0</_><_>10 9 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 12 5 3 -1.0</_><_>15 13 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 16 2 6 -1.0</_><_>17 16 1 3 2.0</_><_>18 19 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 13 6 10 -1.0</_><_>15 13 3 5 2.0</_><_>18 18 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 4 3 -1.0</_><_>6 5 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 18 4 6 -1.0</_><_>10 18 2 3 2.0</_><_>12 21 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 7 15 5 -1.0</_><_>11 7 5 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 4 3 -1.0</_><_>10 9 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 9 14 15 -1.0</_><_>4 14 14 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 12 3 3 -1.0</_><_>10 13 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 1 7 16 -1.0</_><_>8 9 7 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 15 16 4 -1.0</_><_>5 15 8 2 2.0</_><_>13 17 8 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 5 5 9 -1.0</_><_>14 8 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 5 6 6 -1.0</_><_>14 8 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 3 9 -1.0</_><_>11 15 1 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 6 2 -1.0</_><_>9 2 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 4 4 18 -1.0</_><_>10 4 2 9 2.0</_><_>12 13 2 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 6 20 14 -1.0</_><_>3 6 10 7 2.0</_><_>13 13 10 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 6 18 -1.0</_><_>18 9 6 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 19 21 1 -1.0</_><_>10 19 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 9 6 8 -1.0</_><_>5 9 3 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 17 4 3 -1.0</_><_>3 18 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 18 16 6 -1.0</_><_>4 18 8 3 2.0</_><_>12 21 8 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 8 4 3 -1.0</_><_>11 9 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 20 2 3 -1.0</_><_>12 21 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 3 12 -1.0</_><_>7 0 1 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 9 6 -1.0</_><_>10 19 9 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 0 3 10 -1.0</_><_>17 0 1 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 4 3 4 -1.0</_><_>11 6 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 12 3 1 -1.0</_><_>9 12 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 20 10 4 -1.0</_><_>4 20 5 2 2.0</_><_>9 22 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 9 2 2 -1.0</_><_>8 9 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 13 4 4 -1.0</_><_>14 15 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 12 10 6 -1.0</_><_>7 12 5 3 2.0</_><_>12 15 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 2 6 2 -1.0</_><_>12 2 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 7 12 2 -1.0</_><_>10 7 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 15 2 3 -1.0</_><_>11 16 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 4 5 9 -1.0</_><_>14 7 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 3 4 6 -1.0</_><_>14 5 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 2 2 7 -1.0</_><_>23 2 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 7 4 3 -1.0</_><_>1 8 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 4 12 -1.0</_><_>11 1 2 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 3 13 -1.0</_><_>5 0 1 13 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 6 9 -1.0</_><_>2 1 2 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 15 3 6 -1.0</_><_>10 15 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 8 24 -1.0</_><_>4 0 4 24 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 16 6 -1.0</_><_>4 0 8 3 2.0</_><_>12 3 8 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 2 4 11 -1.0</_><_>5 2 2 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 9 9 -1.0</_><_>4 9 9 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 3 9 6 -1.0</_><_>8 5 9 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 13 18 10 -1.0</_><_>13 13 9 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 6 8 16 -1.0</_><_>3 6 4 8 2.0</_><_>7 14 4 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 4 3 12 -1.0</_><_>15 10 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 12 6 12 -1.0</_><_>3 12 3 6 2.0</_><_>6 18 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 13 1 3 -1.0</_><_>13 14 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 4 6 -1.0</_><_>5 8 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 8 15 1 -1.0</_><_>7 8 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 7 3 12 -1.0</_><_>8 13 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 10 10 4 -1.0</_><_>12 10 5 2 2.0</_><_>17 12 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 3 3 -1.0</_><_>10 8 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 6 6 6 -1.0</_><_>10 6 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 13 6 10 -1.0</_><_>17 13 3 5 2.0</_><_>20 18 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 17 7 2 -1.0</_><_>16 18 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 17 8 6 -1.0</_><_>15 17 4 3 2.0</_><_>19 20 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 12 4 3 -1.0</_><_>6 13 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 17 6 6 -1.0</_><_>16 17 3 3 2.0</_><_>19 20 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 15 18 4 -1.0</_><_>3 15 9 2 2.0</_><_>12 17 9 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 2 3 9 -1.0</_><_>16 2 1 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 0 4 8 -1.0</_><_>14 0 2 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 14 2 6 -1.0</_><_>18 16 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 20 3 2 -1.0</_><_>8 20 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 4 16 14 -1.0</_><_>3 4 8 7 2.0</_><_>11 11 8 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 6 7 -1.0</_><_>13 7 2 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 4 15 -1.0</_><_>12 9 2 15 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 7 7 6 -1.0</_><_>2 9 7 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 6 9 -1.0</_><_>5 8 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 10 4 -1.0</_><_>4 0 5 2 2.0</_><_>9 2 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 24 21 -1.0</_><_>8 2 8 21 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 8 21 3 -1.0</_><_>10 8 7 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 2 6 12 -1.0</_><_>4 2 2 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 12 2 3 -1.0</_><_>11 13 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 8 10 1 -1.0</_><_>13 8 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 11 6 3 -1.0</_><_>3 11 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 6 18 -1.0</_><_>9 4 3 9 2.0</_><_>12 13 3 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 12 3 6 -1.0</_><_>2 14 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 18 7 3 -1.0</_><_>9 19 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 18 2 3 -1.0</_><_>11 19 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 19 7 3 -1.0</_><_>15 20 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 3 3 -1.0</_><_>10 8 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 8 12 2 -1.0</_><_>0 8 6 1 2.0</_><_>6 9 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 14 10 -1.0</_><_>10 10 7 5 2.0</_><_>17 15 7 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 14 1 3 -1.0</_><_>12 15 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 21 6 3 -1.0</_><_>9 21 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 2 24 -1.0</_><_>9 0 1 24 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 5 4 2 -1.0</_><_>14 6 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 5 2 2 -1.0</_><_>15 6 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 14 6 10 -1.0</_><_>18 14 2 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 11 4 3 -1.0</_><_>1 12 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 11 9 3 -1.0</_><_>18 11 3 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 13 9 6 -1.0</_><_>18 13 3 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 2 4 12 -1.0</_><_>20 2 2 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 21 10 3 -1.0</_><_>14 22 10 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 15 2 6 -1.0</_><_>11 15 1 3 2.0</_><_>12 18 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 17 2 2 -1.0</_><_>14 17 1 1 2.0</_><_>15 18 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 17 1 3 -1.0</_><_>13 18 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 17 3 7 -1.0</_><_>17 17 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 11 1 12 -1.0</_><_>12 15 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 13 3 9 -1.0</_><_>10 16 3 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 17 2 4 -1.0</_><_>6 17 1 2 2.0</_><_>7 19 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 6 18 -1.0</_><_>18 9 6 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 4 7 4 -1.0</_><_>11 6 7 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 15 3 3 -1.0</_><_>13 15 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 5 10 9 -1.0</_><_>13 8 10 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 14 5 3 -1.0</_><_>3 15 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 12 8 7 -1.0</_><_>20 12 4 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 12 6 4 -1.0</_><_>4 12 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 6 9 -1.0</_><_>0 4 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 4 3 -1.0</_><_>5 8 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 13 6 3 -1.0</_><_>18 14 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 5 4 2 -1.0</_><_>16 5 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 12 6 12 -1.0</_><_>13 12 3 6 2.0</_><_>16 18 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 15 10 -1.0</_><_>5 1 5 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 13 6 10 -1.0</_><_>2 13 3 5 2.0</_><_>5 18 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 14 2 6 -1.0</_><_>19 16 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 2 5 21 -1.0</_><_>1 9 5 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 1 13 3 -1.0</_><_>10 2 13 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 11 4 4 -1.0</_><_>16 11 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 4 3 10 -1.0</_><_>6 4 1 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 12 1 -1.0</_><_>4 1 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 17 2 3 -1.0</_><_>10 18 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 3 6 -1.0</_><_>12 6 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 16 9 6 -1.0</_><_>1 19 9 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 11 6 3 -1.0</_><_>3 12 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 7 21 -1.0</_><_>13 7 7 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 3 3 -1.0</_><_>14 0 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 2 3 4 -1.0</_><_>9 2 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 3 6 2 -1.0</_><_>8 3 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 4 3 -1.0</_><_>6 6 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 17 4 3 -1.0</_><_>4 18 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 3 6 21 -1.0</_><_>12 10 6 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 1 6 3 -1.0</_><_>18 2 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 6 2 4 -1.0</_><_>13 6 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 8 6 8 -1.0</_><_>12 8 3 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 7 6 -1.0</_><_>9 3 7 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 3 2 14 -1.0</_><_>11 10 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 5 9 10 -1.0</_><_>7 10 9 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 18 6 5 -1.0</_><_>13 18 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 5 6 19 -1.0</_><_>2 5 2 19 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 3 2 -1.0</_><_>6 7 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 18 3 6 -1.0</_><_>7 18 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 7 15 6 -1.0</_><_>7 7 5 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 21 2 2 -1.0</_><_>1 21 1 1 2.0</_><_>2 22 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 4 6 14 -1.0</_><_>7 4 3 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 3 6 -1.0</_><_>11 7 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 1 4 4 -1.0</_><_>22 1 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 3 6 2 -1.0</_><_>12 3 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 6 6 -1.0</_><_>10 0 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 5 6 6 -1.0</_><_>1 7 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 8 4 6 -1.0</_><_>15 11 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 12 3 8 -1.0</_><_>20 12 1 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 13 4 8 -1.0</_><_>11 13 2 4 2.0</_><_>13 17 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 11 13 3 -1.0</_><_>7 12 13 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 10 6 2 -1.0</_><_>9 10 3 1 2.0</_><_>12 11 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 24 2 -1.0</_><_>0 0 12 1 2.0</_><_>12 1 12 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 9 6 -1.0</_><_>11 8 9 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 6 6 -1.0</_><_>6 3 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 4 3 7 -1.0</_><_>1 4 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 15 2 6 -1.0</_><_>14 18 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 14 4 3 -1.0</_><_>9 15 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 2 6 -1.0</_><_>5 6 1 3 2.0</_><_>6 9 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 19 6 3 -1.0</_><_>1 20 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 6 3 2 -1.0</_><_>21 7 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 7 4 6 -1.0</_><_>20 9 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 12 15 -1.0</_><_>10 0 4 15 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 9 16 3 -1.0</_><_>8 10 16 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 18 4 2 -1.0</_><_>12 18 2 1 2.0</_><_>14 19 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 15 6 6 -1.0</_><_>18 15 3 3 2.0</_><_>21 18 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 3 4 16 -1.0</_><_>9 3 2 8 2.0</_><_>11 11 2 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 14 4 8 -1.0</_><_>19 14 2 4 2.0</_><_>21 18 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 22 6 -1.0</_><_>1 0 11 3 2.0</_><_>12 3 11 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 20 8 3 -1.0</_><_>16 21 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 5 7 12 -1.0</_><_>4 9 7 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 18 14 -1.0</_><_>0 8 18 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 3 4 17 -1.0</_><_>5 3 2 17 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 2 3 6 -1.0</_><_>9 5 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 6 2 4 -1.0</_><_>14 6 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 1 10 8 -1.0</_><_>9 1 5 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 3 6 1 -1.0</_><_>14 3 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 9 18 7 -1.0</_><_>10 9 6 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 2 12 -1.0</_><_>10 10 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 11 13 8 -1.0</_><_>8 15 13 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 2 6 3 -1.0</_><_>14 3 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 14 2 8 -1.0</_><_>10 14 1 4 2.0</_><_>11 18 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 10 15 3 -1.0</_><_>1 11 15 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 6 8 9 -1.0</_><_>12 9 8 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 11 6 1 -1.0</_><_>9 11 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 7 5 6 -1.0</_><_>15 9 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 11 8 12 -1.0</_><_>1 11 4 6 2.0</_><_>5 17 4 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 15 3 8 -1.0</_><_>11 19 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 1 7 2 -1.0</_><_>15 2 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 17 3 3 -1.0</_><_>10 18 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 5 4 10 -1.0</_><_>2 5 2 5 2.0</_><_>4 10 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 2 2 -1.0</_><_>10 9 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 18 8 3 -1.0</_><_>15 19 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 1 6 2 -1.0</_><_>21 1 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 12 3 1 -1.0</_><_>7 12 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 19 6 3 -1.0</_><_>4 20 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 4 14 -1.0</_><_>7 0 2 7 2.0</_><_>9 7 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 1 3 5 -1.0</_><_>13 1 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 8 2 5 -1.0</_><_>14 8 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 6 7 3 -1.0</_><_>13 7 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 2 3 -1.0</_><_>10 4 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 10 2 -1.0</_><_>14 1 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 6 9 -1.0</_><_>10 0 3 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 18 2 2 -1.0</_><_>22 18 1 1 2.0</_><_>23 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 2 6 2 -1.0</_><_>10 2 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 9 3 5 -1.0</_><_>13 9 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 8 3 3 -1.0</_><_>11 9 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 16 4 3 -1.0</_><_>14 17 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 7 15 7 -1.0</_><_>8 7 5 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 20 2 2 -1.0</_><_>18 20 1 1 2.0</_><_>19 21 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 12 5 3 -1.0</_><_>15 13 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 20 23 -1.0</_><_>13 0 10 23 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 12 7 2 -1.0</_><_>14 13 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 17 14 6 -1.0</_><_>9 17 7 3 2.0</_><_>16 20 7 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 18 6 6 -1.0</_><_>16 18 3 3 2.0</_><_>19 21 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 18 12 6 -1.0</_><_>6 18 6 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 16 9 3 -1.0</_><_>9 17 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 3 1 2 -1.0</_><_>8 4 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 3 2 -1.0</_><_>10 6 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 17 5 2 -1.0</_><_>2 18 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 16 4 3 -1.0</_><_>9 17 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 14 11 6 -1.0</_><_>9 17 11 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 8 10 -1.0</_><_>10 5 4 5 2.0</_><_>14 10 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 1 7 8 -1.0</_><_>7 5 7 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 21 21 1 -1.0</_><_>8 21 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 3 8 2 -1.0</_><_>5 3 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 8 3 2 -1.0</_><_>6 9 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 0 6 6 -1.0</_><_>19 0 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 7 6 16 -1.0</_><_>11 7 2 16 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 17 2 6 -1.0</_><_>14 19 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 6 6 9 -1.0</_><_>15 9 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 12 4 9 -1.0</_><_>7 15 4 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 6 14 -1.0</_><_>10 13 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 3 6 14 -1.0</_><_>3 10 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 4 13 -1.0</_><_>2 0 2 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 4 21 -1.0</_><_>22 0 2 21 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 12 4 2 -1.0</_><_>16 12 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 2 5 -1.0</_><_>12 5 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 12 1 12 -1.0</_><_>11 18 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 3 2 10 -1.0</_><_>12 3 1 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 7 2 -1.0</_><_>14 1 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 11 5 3 -1.0</_><_>9 12 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 21 2 2 -1.0</_><_>9 21 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 11 6 6 -1.0</_><_>5 11 3 3 2.0</_><_>8 14 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 1 6 5 -1.0</_><_>12 1 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 19 4 3 -1.0</_><_>9 20 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 0 3 7 -1.0</_><_>16 0 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 1 18 22 -1.0</_><_>12 1 9 22 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 6 16 -1.0</_><_>2 2 2 16 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 10 9 3 -1.0</_><_>7 11 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 1 6 2 -1.0</_><_>3 2 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 21 6 3 -1.0</_><_>10 22 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 6 6 2 -1.0</_><_>15 6 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 5 3 -1.0</_><_>0 2 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 9 6 4 -1.0</_><_>9 9 3 2 2.0</_><_>12 11 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 10 6 3 -1.0</_><_>9 10 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 8 3 3 -1.0</_><_>11 9 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 9 2 2 -1.0</_><_>11 10 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 6 2 -1.0</_><_>9 2 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 5 6 -1.0</_><_>5 9 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 2 2 6 -1.0</_><_>10 2 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 8 20 12 -1.0</_><_>3 8 10 6 2.0</_><_>13 14 10 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 5 3 6 -1.0</_><_>3 5 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 9 4 10 -1.0</_><_>20 9 2 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 11 3 2 -1.0</_><_>13 11 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 15 4 6 -1.0</_><_>11 15 2 3 2.0</_><_>13 18 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 6 6 4 -1.0</_><_>11 6 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 3 4 6 -1.0</_><_>11 3 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 3 10 -1.0</_><_>1 1 1 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 12 6 9 -1.0</_><_>14 15 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 3 11 -1.0</_><_>15 0 1 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 8 18 6 -1.0</_><_>11 8 6 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 13 3 3 -1.0</_><_>18 14 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 17 8 3 -1.0</_><_>8 18 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 4 3 -1.0</_><_>11 7 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 18 3 6 -1.0</_><_>9 18 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 8 2 12 -1.0</_><_>8 14 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 19 7 2 -1.0</_><_>14 20 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 15 8 8 -1.0</_><_>0 15 4 4 2.0</_><_>4 19 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 4 4 3 -1.0</_><_>5 5 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 14 6 8 -1.0</_><_>16 14 3 4 2.0</_><_>19 18 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 9 10 6 -1.0</_><_>12 9 5 3 2.0</_><_>17 12 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 10 6 -1.0</_><_>3 2 10 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 9 13 14 -1.0</_><_>11 16 13 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 3 9 -1.0</_><_>8 0 1 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 16 3 3 -1.0</_><_>11 17 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 18 5 3 -1.0</_><_>3 19 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 15 3 3 -1.0</_><_>11 16 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 5 18 10 -1.0</_><_>0 10 18 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 13 3 4 -1.0</_><_>14 15 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 5 3 -1.0</_><_>18 1 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 12 5 3 -1.0</_><_>9 13 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 15 2 6 -1.0</_><_>11 15 1 3 2.0</_><_>12 18 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 6 6 -1.0</_><_>12 7 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 9 4 3 -1.0</_><_>9 10 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 11 12 6 -1.0</_><_>6 11 6 3 2.0</_><_>12 14 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 19 4 3 -1.0</_><_>16 20 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 17 3 4 -1.0</_><_>10 19 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 12 6 3 -1.0</_><_>9 13 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 15 6 -1.0</_><_>9 6 5 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 17 8 6 -1.0</_><_>3 17 4 3 2.0</_><_>7 20 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 2 12 -1.0</_><_>5 0 1 6 2.0</_><_>6 6 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 13 6 3 -1.0</_><_>4 14 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 11 8 12 -1.0</_><_>2 11 4 6 2.0</_><_>6 17 4 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 15 21 9 -1.0</_><_>1 18 21 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 5 6 9 -1.0</_><_>10 5 2 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 9 10 12 -1.0</_><_>2 9 5 6 2.0</_><_>7 15 5 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 5 3 5 -1.0</_><_>13 5 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 0 3 8 -1.0</_><_>13 0 1 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 5 2 -1.0</_><_>0 4 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 17 2 4 -1.0</_><_>7 17 1 2 2.0</_><_>8 19 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 1 6 2 -1.0</_><_>10 1 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 21 18 2 -1.0</_><_>1 22 18 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 6 3 -1.0</_><_>14 7 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 20 3 4 -1.0</_><_>13 20 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 9 6 3 -1.0</_><_>3 10 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 1 3 5 -1.0</_><_>13 1 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 2 6 6 -1.0</_><_>18 4 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 9 5 3 -1.0</_><_>19 10 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 7 3 4 -1.0</_><_>2 9 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 0 4 9 -1.0</_><_>14 0 2 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 14 1 3 -1.0</_><_>13 15 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 7 7 2 -1.0</_><_>12 8 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 4 6 -1.0</_><_>20 2 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 3 8 6 -1.0</_><_>9 5 8 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 1 2 8 -1.0</_><_>9 1 1 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 17 5 3 -1.0</_><_>0 18 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 4 12 14 -1.0</_><_>7 4 6 7 2.0</_><_>13 11 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 3 10 14 -1.0</_><_>10 10 10 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 9 18 3 -1.0</_><_>7 9 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 16 2 8 -1.0</_><_>11 20 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 9 4 3 -1.0</_><_>7 9 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 12 6 1 -1.0</_><_>5 12 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 4 7 16 -1.0</_><_>7 12 7 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 2 4 12 -1.0</_><_>12 2 2 6 2.0</_><_>14 8 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 20 3 2 -1.0</_><_>13 20 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 14 5 2 -1.0</_><_>2 15 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 5 7 6 -1.0</_><_>4 8 7 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 2 1 -1.0</_><_>19 0 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 4 3 3 -1.0</_><_>0 5 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 5 2 -1.0</_><_>5 8 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 14 1 8 -1.0</_><_>13 18 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 1 6 9 -1.0</_><_>13 4 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 4 4 5 -1.0</_><_>12 4 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 1 6 2 -1.0</_><_>21 1 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 19 4 3 -1.0</_><_>10 20 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 3 3 -1.0</_><_>11 7 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 7 2 2 -1.0</_><_>15 8 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 4 10 -1.0</_><_>3 0 2 5 2.0</_><_>5 5 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 0 3 6 -1.0</_><_>17 0 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 9 3 6 -1.0</_><_>2 11 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 4 9 -1.0</_><_>7 3 4 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 5 6 -1.0</_><_>9 7 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 10 6 4 -1.0</_><_>9 10 3 2 2.0</_><_>12 12 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 21 6 3 -1.0</_><_>16 21 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 9 6 6 -1.0</_><_>8 9 3 3 2.0</_><_>11 12 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 22 10 1 -1.0</_><_>17 22 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 2 6 3 -1.0</_><_>8 2 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 8 3 3 -1.0</_><_>12 8 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 14 2 8 -1.0</_><_>11 14 1 4 2.0</_><_>12 18 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 5 2 -1.0</_><_>18 1 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 19 8 3 -1.0</_><_>1 20 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 17 7 2 -1.0</_><_>8 18 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 1 3 8 -1.0</_><_>18 1 1 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 12 3 6 -1.0</_><_>5 14 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 8 6 4 -1.0</_><_>3 10 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 16 8 -1.0</_><_>5 0 8 4 2.0</_><_>13 4 8 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 16 4 6 -1.0</_><_>17 16 2 3 2.0</_><_>19 19 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 13 5 3 -1.0</_><_>10 14 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 2 4 18 -1.0</_><_>18 2 2 18 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 13 5 6 -1.0</_><_>18 15 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 15 6 8 -1.0</_><_>18 15 3 4 2.0</_><_>21 19 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 14 2 -1.0</_><_>17 9 7 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 13 3 3 -1.0</_><_>11 14 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 1 3 7 -1.0</_><_>16 1 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 6 3 -1.0</_><_>12 0 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 12 7 3 -1.0</_><_>15 13 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 18 6 4 -1.0</_><_>6 18 3 2 2.0</_><_>9 20 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 9 3 3 -1.0</_><_>11 10 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 6 1 3 -1.0</_><_>7 7 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 2 9 16 -1.0</_><_>14 10 9 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 2 6 2 -1.0</_><_>17 3 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 5 4 -1.0</_><_>6 7 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 11 2 2 -1.0</_><_>14 11 1 1 2.0</_><_>15 12 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 3 9 15 -1.0</_><_>1 8 9 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 12 18 10 -1.0</_><_>12 12 9 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 8 8 15 -1.0</_><_>15 8 4 15 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 7 12 2 -1.0</_><_>12 7 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 9 9 3 -1.0</_><_>13 10 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 9 13 15 -1.0</_><_>3 14 13 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 16 4 8 -1.0</_><_>11 16 2 4 2.0</_><_>13 20 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 7 18 -1.0</_><_>0 11 7 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 8 2 8 -1.0</_><_>16 12 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 3 8 -1.0</_><_>5 0 1 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 18 16 4 -1.0</_><_>4 18 8 2 2.0</_><_>12 20 8 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 6 12 -1.0</_><_>1 6 6 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 2 10 2 -1.0</_><_>8 2 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 2 6 4 -1.0</_><_>3 2 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 16 3 3 -1.0</_><_>9 17 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 13 6 6 -1.0</_><_>17 15 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 3 4 20 -1.0</_><_>3 3 2 20 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 17 9 7 -1.0</_><_>13 17 3 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 18 4 3 -1.0</_><_>17 19 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 4 18 -1.0</_><_>11 5 2 9 2.0</_><_>13 14 2 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 15 4 4 -1.0</_><_>16 15 2 2 2.0</_><_>18 17 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 13 6 10 -1.0</_><_>15 13 3 5 2.0</_><_>18 18 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 4 18 -1.0</_><_>10 12 4 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 2 2 20 -1.0</_><_>16 2 1 10 2.0</_><_>17 12 1 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 20 6 -1.0</_><_>3 0 10 3 2.0</_><_>13 3 10 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 10 10 4 -1.0</_><_>13 10 5 2 2.0</_><_>18 12 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 15 5 2 -1.0</_><_>16 16 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 3 2 -1.0</_><_>10 11 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 5 11 3 -1.0</_><_>8 6 11 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 6 8 2 -1.0</_><_>15 6 4 1 2.0</_><_>19 7 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 3 7 -1.0</_><_>9 0 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 6 16 14 -1.0</_><_>3 6 8 7 2.0</_><_>11 13 8 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 2 9 4 -1.0</_><_>18 2 3 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 6 4 16 -1.0</_><_>21 6 2 16 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 18 10 4 -1.0</_><_>18 18 5 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 19 6 5 -1.0</_><_>18 19 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 4 3 3 -1.0</_><_>6 4 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 1 15 -1.0</_><_>11 10 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 18 8 4 -1.0</_><_>12 18 4 2 2.0</_><_>16 20 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 4 12 -1.0</_><_>8 4 4 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 20 18 2 -1.0</_><_>11 20 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 21 14 2 -1.0</_><_>12 21 7 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 10 9 4 -1.0</_><_>11 12 9 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 3 5 -1.0</_><_>8 2 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 15 7 3 -1.0</_><_>9 16 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 10 6 14 -1.0</_><_>6 17 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 11 2 3 -1.0</_><_>8 11 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 15 5 3 -1.0</_><_>16 16 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 21 8 3 -1.0</_><_>13 22 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 3 3 -1.0</_><_>11 8 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 10 10 2 -1.0</_><_>14 10 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 16 6 6 -1.0</_><_>12 16 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 8 6 6 -1.0</_><_>3 8 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 10 9 8 -1.0</_><_>3 10 3 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 4 3 -1.0</_><_>10 8 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 15 4 8 -1.0</_><_>3 15 2 4 2.0</_><_>5 19 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 16 2 7 -1.0</_><_>9 16 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 15 5 3 -1.0</_><_>2 16 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 17 6 6 -1.0</_><_>15 17 3 3 2.0</_><_>18 20 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 6 10 -1.0</_><_>18 0 3 5 2.0</_><_>21 5 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 15 13 -1.0</_><_>10 7 5 13 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 8 10 6 -1.0</_><_>3 11 10 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 22 6 -1.0</_><_>2 2 22 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 4 5 14 -1.0</_><_>13 11 5 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 4 3 3 -1.0</_><_>14 5 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 12 8 12 -1.0</_><_>0 12 4 6 2.0</_><_>4 18 4 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 11 4 8 -1.0</_><_>8 15 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 18 6 6 -1.0</_><_>7 18 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 3 6 -1.0</_><_>11 8 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 1 14 2 -1.0</_><_>5 1 7 1 2.0</_><_>12 2 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 21 2 2 -1.0</_><_>16 21 1 1 2.0</_><_>17 22 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 3 10 16 -1.0</_><_>17 3 5 16 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 2 9 -1.0</_><_>14 3 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 3 4 -1.0</_><_>11 7 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 4 2 -1.0</_><_>16 6 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 2 12 10 -1.0</_><_>10 2 4 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 12 4 10 -1.0</_><_>12 17 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 15 4 3 -1.0</_><_>4 16 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 17 2 3 -1.0</_><_>11 18 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 8 5 2 -1.0</_><_>14 9 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 14 1 8 -1.0</_><_>11 18 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 3 6 4 -1.0</_><_>15 3 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 19 3 3 -1.0</_><_>11 20 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 6 6 9 -1.0</_><_>13 9 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 6 4 10 -1.0</_><_>9 11 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 9 2 -1.0</_><_>9 6 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 19 3 4 -1.0</_><_>11 19 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 6 6 -1.0</_><_>13 5 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 6 2 -1.0</_><_>6 1 3 1 2.0</_><_>9 2 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 11 3 -1.0</_><_>10 11 11 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 3 22 16 -1.0</_><_>2 3 11 8 2.0</_><_>13 11 11 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 16 2 2 -1.0</_><_>9 16 1 1 2.0</_><_>10 17 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 9 3 4 -1.0</_><_>6 9 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 3 2 5 -1.0</_><_>15 3 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 15 2 2 -1.0</_><_>8 15 1 1 2.0</_><_>9 16 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 6 1 -1.0</_><_>12 0 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 2 2 6 -1.0</_><_>23 2 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 3 3 -1.0</_><_>0 4 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 13 2 6 -1.0</_><_>11 13 1 3 2.0</_><_>12 16 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 0 2 4 -1.0</_><_>22 0 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 3 14 3 -1.0</_><_>8 4 14 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 7 15 3 -1.0</_><_>12 7 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 19 10 4 -1.0</_><_>11 19 5 2 2.0</_><_>16 21 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 18 5 3 -1.0</_><_>15 19 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 14 3 3 -1.0</_><_>9 15 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 2 21 9 -1.0</_><_>10 2 7 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 1 3 12 -1.0</_><_>2 1 1 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 1 14 7 -1.0</_><_>8 1 7 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 4 3 6 -1.0</_><_>0 6 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 12 4 3 -1.0</_><_>5 13 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 3 3 5 -1.0</_><_>22 3 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 4 6 -1.0</_><_>11 5 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 6 16 -1.0</_><_>2 3 2 16 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 19 14 4 -1.0</_><_>7 19 7 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 2 3 5 -1.0</_><_>7 2 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 6 4 -1.0</_><_>2 1 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 6 18 7 -1.0</_><_>8 6 6 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 11 8 6 -1.0</_><_>13 11 4 3 2.0</_><_>17 14 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 4 3 4 -1.0</_><_>20 4 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 10 2 2 -1.0</_><_>15 10 1 1 2.0</_><_>16 11 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 7 1 2 -1.0</_><_>17 8 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 18 10 6 -1.0</_><_>3 18 5 3 2.0</_><_>8 21 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 18 12 6 -1.0</_><_>1 18 6 3 2.0</_><_>7 21 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 13 3 6 -1.0</_><_>2 15 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 14 5 10 -1.0</_><_>2 19 5 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 19 3 4 -1.0</_><_>10 19 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 7 6 4 -1.0</_><_>7 7 3 2 2.0</_><_>10 9 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 20 9 3 -1.0</_><_>15 21 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 12 3 3 -1.0</_><_>11 13 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 11 7 3 -1.0</_><_>6 12 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 11 2 6 -1.0</_><_>1 13 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 6 4 3 -1.0</_><_>20 7 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 2 1 6 -1.0</_><_>23 4 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 9 6 6 -1.0</_><_>8 9 3 3 2.0</_><_>11 12 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 4 8 -1.0</_><_>10 15 2 4 2.0</_><_>12 19 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 11 3 2 -1.0</_><_>14 11 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 7 2 15 -1.0</_><_>6 12 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 2 18 -1.0</_><_>8 6 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 1 2 2 -1.0</_><_>22 1 1 1 2.0</_><_>23 2 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 12 8 12 -1.0</_><_>3 12 4 6 2.0</_><_>7 18 4 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 12 4 12 -1.0</_><_>16 16 4 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 15 2 8 -1.0</_><_>5 19 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 12 6 4 -1.0</_><_>2 12 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 21 9 3 -1.0</_><_>0 22 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 4 2 4 -1.0</_><_>15 4 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 9 4 4 -1.0</_><_>6 9 2 2 2.0</_><_>8 11 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 4 6 11 -1.0</_><_>13 4 2 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 16 1 3 -1.0</_><_>11 17 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 9 4 4 -1.0</_><_>14 11 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 8 5 3 -1.0</_><_>9 9 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 8 4 3 -1.0</_><_>9 9 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 20 2 2 -1.0</_><_>19 20 1 1 2.0</_><_>20 21 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 8 3 4 -1.0</_><_>12 10 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 1 12 9 -1.0</_><_>5 4 12 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 6 2 2 -1.0</_><_>16 7 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 14 2 10 -1.0</_><_>13 14 1 5 2.0</_><_>14 19 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 6 11 6 -1.0</_><_>13 8 11 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 3 6 2 -1.0</_><_>10 3 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 4 16 10 -1.0</_><_>2 9 16 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 3 12 21 -1.0</_><_>11 10 12 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 12 9 7 -1.0</_><_>17 12 3 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 7 6 3 -1.0</_><_>3 8 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 4 18 -1.0</_><_>9 11 4 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 13 1 3 -1.0</_><_>10 14 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 11 22 3 -1.0</_><_>13 11 11 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 0 1 6 -1.0</_><_>23 2 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 4 14 -1.0</_><_>12 10 2 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 8 6 15 -1.0</_><_>9 8 3 15 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 2 2 -1.0</_><_>4 0 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 12 4 -1.0</_><_>4 0 4 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 15 3 9 -1.0</_><_>3 15 1 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 5 4 10 -1.0</_><_>3 5 2 5 2.0</_><_>5 10 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 21 2 2 -1.0</_><_>4 21 1 1 2.0</_><_>5 22 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 8 10 -1.0</_><_>7 0 4 5 2.0</_><_>11 5 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 9 3 4 -1.0</_><_>17 9 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 17 2 2 -1.0</_><_>2 17 1 1 2.0</_><_>3 18 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 7 6 6 -1.0</_><_>15 9 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 0 2 2 -1.0</_><_>19 0 1 1 2.0</_><_>20 1 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 7 18 -1.0</_><_>9 10 7 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 0 1 22 -1.0</_><_>12 11 1 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 10 6 -1.0</_><_>11 5 5 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 10 2 9 -1.0</_><_>9 13 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 3 9 9 -1.0</_><_>12 3 3 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 1 4 3 -1.0</_><_>20 2 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 3 2 2 -1.0</_><_>10 3 1 1 2.0</_><_>11 4 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 20 2 2 -1.0</_><_>19 20 1 1 2.0</_><_>20 21 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 1 3 6 -1.0</_><_>14 1 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 3 4 15 -1.0</_><_>18 3 2 15 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 7 5 9 -1.0</_><_>6 10 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 2 9 -1.0</_><_>8 3 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 8 8 6 -1.0</_><_>2 10 8 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 5 1 2 -1.0</_><_>7 6 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 2 12 2 -1.0</_><_>12 2 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 9 6 3 -1.0</_><_>10 9 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 19 6 3 -1.0</_><_>2 20 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 3 2 8 -1.0</_><_>7 3 1 4 2.0</_><_>8 7 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 9 4 6 -1.0</_><_>11 9 2 3 2.0</_><_>13 12 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 12 9 7 -1.0</_><_>5 12 3 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 2 6 1 -1.0</_><_>11 2 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 10 6 4 -1.0</_><_>9 10 3 2 2.0</_><_>12 12 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 3 2 3 -1.0</_><_>7 4 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 9 12 15 -1.0</_><_>6 9 6 15 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 9 1 6 -1.0</_><_>17 11 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 0 3 22 -1.0</_><_>18 0 1 22 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 1 14 12 -1.0</_><_>10 1 7 6 2.0</_><_>17 7 7 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 1 12 18 -1.0</_><_>4 1 6 9 2.0</_><_>10 10 6 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 5 6 -1.0</_><_>10 11 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 5 2 -1.0</_><_>1 1 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 14 5 2 -1.0</_><_>3 15 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 11 3 6 -1.0</_><_>19 13 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 6 3 -1.0</_><_>10 16 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 17 24 1 -1.0</_><_>8 17 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 20 8 2 -1.0</_><_>11 20 4 1 2.0</_><_>15 21 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 9 18 4 -1.0</_><_>3 11 18 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 6 4 14 -1.0</_><_>7 13 4 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 10 3 10 -1.0</_><_>7 15 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 8 3 12 -1.0</_><_>6 12 3 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 10 9 -1.0</_><_>10 18 10 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 16 2 2 -1.0</_><_>15 16 1 1 2.0</_><_>16 17 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 9 18 3 -1.0</_><_>11 9 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 4 3 -1.0</_><_>11 7 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 6 5 -1.0</_><_>12 8 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 2 4 21 -1.0</_><_>2 9 4 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 3 15 -1.0</_><_>7 6 1 15 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 10 3 12 -1.0</_><_>19 10 1 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 13 6 10 -1.0</_><_>4 13 3 5 2.0</_><_>7 18 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 4 6 6 -1.0</_><_>13 4 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 5 6 16 -1.0</_><_>17 5 3 8 2.0</_><_>20 13 3 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 6 8 -1.0</_><_>6 6 3 4 2.0</_><_>9 10 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 7 5 9 -1.0</_><_>15 10 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 24 4 -1.0</_><_>8 0 8 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 14 8 8 -1.0</_><_>3 14 4 4 2.0</_><_>7 18 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 2 6 6 -1.0</_><_>9 5 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 18 6 6 -1.0</_><_>10 20 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 4 2 5 -1.0</_><_>11 4 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 6 9 -1.0</_><_>3 1 3 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 4 18 -1.0</_><_>20 0 2 18 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 3 2 6 -1.0</_><_>14 3 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 8 3 6 -1.0</_><_>6 10 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 7 16 -1.0</_><_>9 13 7 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 4 8 -1.0</_><_>10 16 2 4 2.0</_><_>12 20 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 3 6 -1.0</_><_>11 8 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 0 2 10 -1.0</_><_>17 0 1 5 2.0</_><_>18 5 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 5 6 10 -1.0</_><_>8 10 6 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 12 15 3 -1.0</_><_>10 12 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 16 2 6 -1.0</_><_>9 19 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 15 1 8 -1.0</_><_>12 19 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 2 8 -1.0</_><_>12 5 1 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 6 6 -1.0</_><_>12 6 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 4 2 -1.0</_><_>6 1 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 19 8 3 -1.0</_><_>17 19 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 4 23 -1.0</_><_>2 0 2 23 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 20 22 -1.0</_><_>12 0 10 22 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 1 3 6 -1.0</_><_>6 1 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 0 1 9 -1.0</_><_>15 3 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 13 5 2 -1.0</_><_>3 14 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 9 10 10 -1.0</_><_>7 9 5 5 2.0</_><_>12 14 5 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 11 2 2 -1.0</_><_>13 11 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 3 3 -1.0</_><_>12 0 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 4 24 14 -1.0</_><_>0 4 12 7 2.0</_><_>12 11 12 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 2 4 -1.0</_><_>10 4 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 14 3 3 -1.0</_><_>9 15 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 14 2 3 -1.0</_><_>11 15 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 10 12 2 -1.0</_><_>11 10 6 1 2.0</_><_>17 11 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 17 3 5 -1.0</_><_>10 17 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 7 7 6 -1.0</_><_>3 9 7 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 7 6 4 -1.0</_><_>4 9 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 4 6 -1.0</_><_>0 3 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 8 16 -1.0</_><_>0 9 8 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 1 22 4 -1.0</_><_>1 1 11 2 2.0</_><_>12 3 11 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 3 6 -1.0</_><_>14 0 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 13 1 3 -1.0</_><_>12 14 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 14 2 8 -1.0</_><_>12 14 1 4 2.0</_><_>13 18 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 17 6 3 -1.0</_><_>11 18 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 2 6 16 -1.0</_><_>20 2 2 16 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 14 1 6 -1.0</_><_>12 17 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 3 2 4 -1.0</_><_>15 3 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 4 6 15 -1.0</_><_>20 4 2 15 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 18 4 3 -1.0</_><_>11 19 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 3 3 -1.0</_><_>10 17 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 16 8 6 -1.0</_><_>13 18 8 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 12 9 3 -1.0</_><_>0 13 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 11 4 6 -1.0</_><_>20 13 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 18 4 -1.0</_><_>12 6 6 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 13 6 -1.0</_><_>9 2 13 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 3 6 -1.0</_><_>6 0 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 18 4 4 -1.0</_><_>6 18 2 2 2.0</_><_>8 20 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 4 3 -1.0</_><_>10 7 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 4 22 14 -1.0</_><_>2 4 11 7 2.0</_><_>13 11 11 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 4 3 -1.0</_><_>0 1 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 6 8 9 -1.0</_><_>13 9 8 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 2 10 21 -1.0</_><_>13 9 10 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 6 12 -1.0</_><_>7 2 3 6 2.0</_><_>10 8 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 15 5 -1.0</_><_>9 6 5 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 7 15 5 -1.0</_><_>8 7 5 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 11 10 8 -1.0</_><_>6 11 5 4 2.0</_><_>11 15 5 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 6 2 -1.0</_><_>6 0 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 16 4 6 -1.0</_><_>5 16 2 3 2.0</_><_>7 19 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 4 3 -1.0</_><_>13 6 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 1 14 12 -1.0</_><_>10 1 7 6 2.0</_><_>17 7 7 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 6 17 -1.0</_><_>2 1 2 17 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 22 6 -1.0</_><_>2 0 11 3 2.0</_><_>13 3 11 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 7 12 -1.0</_><_>7 4 7 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 10 6 8 -1.0</_><_>12 10 3 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 6 2 -1.0</_><_>9 0 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 12 1 3 -1.0</_><_>12 13 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 7 6 3 -1.0</_><_>9 8 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 6 3 -1.0</_><_>18 1 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 13 3 4 -1.0</_><_>15 15 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 17 2 2 -1.0</_><_>14 17 1 1 2.0</_><_>15 18 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 4 22 -1.0</_><_>22 0 2 22 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 14 7 2 -1.0</_><_>14 15 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 0 6 10 -1.0</_><_>17 0 3 5 2.0</_><_>20 5 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 12 2 4 -1.0</_><_>13 12 1 2 2.0</_><_>14 14 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 3 3 3 -1.0</_><_>1 4 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 1 8 3 -1.0</_><_>14 1 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 12 2 5 -1.0</_><_>4 12 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 5 9 -1.0</_><_>5 8 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 8 2 3 -1.0</_><_>2 9 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 4 2 -1.0</_><_>16 0 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 4 1 3 -1.0</_><_>7 5 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 18 18 -1.0</_><_>0 15 18 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 9 2 2 -1.0</_><_>8 9 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 1 6 3 -1.0</_><_>9 1 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 3 4 -1.0</_><_>12 7 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 1 3 5 -1.0</_><_>13 1 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 2 6 -1.0</_><_>7 2 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 3 8 -1.0</_><_>15 0 1 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 9 6 12 -1.0</_><_>6 15 6 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 19 6 3 -1.0</_><_>17 20 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 19 8 4 -1.0</_><_>11 19 4 2 2.0</_><_>15 21 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 3 6 10 -1.0</_><_>10 3 2 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 8 18 6 -1.0</_><_>6 8 6 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 6 4 14 -1.0</_><_>5 6 2 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 9 6 2 -1.0</_><_>9 9 3 1 2.0</_><_>12 10 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 12 6 12 -1.0</_><_>15 12 3 6 2.0</_><_>18 18 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 14 14 -1.0</_><_>6 4 7 7 2.0</_><_>13 11 7 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 16 2 8 -1.0</_><_>12 16 1 4 2.0</_><_>13 20 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 21 14 2 -1.0</_><_>12 21 7 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 15 5 3 -1.0</_><_>9 16 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 15 5 6 -1.0</_><_>12 18 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 20 3 4 -1.0</_><_>13 20 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 11 10 -1.0</_><_>5 10 11 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 19 8 4 -1.0</_><_>12 19 4 2 2.0</_><_>16 21 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 21 7 3 -1.0</_><_>1 22 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 6 6 -1.0</_><_>5 8 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 7 8 2 -1.0</_><_>2 8 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 1 6 8 -1.0</_><_>10 1 3 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 5 6 6 -1.0</_><_>2 8 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 10 10 -1.0</_><_>15 9 5 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 3 3 -1.0</_><_>10 9 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 6 6 4 -1.0</_><_>10 6 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 13 4 8 -1.0</_><_>10 13 2 4 2.0</_><_>12 17 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 3 7 -1.0</_><_>11 15 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 3 3 -1.0</_><_>10 9 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 13 3 4 -1.0</_><_>6 15 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 4 2 3 -1.0</_><_>7 5 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 2 5 -1.0</_><_>12 7 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 1 2 1 -1.0</_><_>19 1 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 20 12 1 -1.0</_><_>15 20 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 16 1 3 -1.0</_><_>14 17 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 6 3 -1.0</_><_>10 10 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 18 2 2 -1.0</_><_>15 18 1 1 2.0</_><_>16 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 7 4 6 -1.0</_><_>14 9 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 10 5 3 -1.0</_><_>12 11 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 3 3 6 -1.0</_><_>20 5 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 5 4 3 -1.0</_><_>15 6 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 5 12 -1.0</_><_>10 10 5 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 6 6 8 -1.0</_><_>21 6 3 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 12 18 9 -1.0</_><_>3 15 18 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 3 6 -1.0</_><_>15 0 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 6 1 -1.0</_><_>11 1 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 11 3 -1.0</_><_>11 6 11 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 12 2 10 -1.0</_><_>19 17 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 5 6 9 -1.0</_><_>13 8 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 21 3 3 -1.0</_><_>10 21 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 8 12 -1.0</_><_>7 2 4 6 2.0</_><_>11 8 4 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 14 4 6 -1.0</_><_>4 16 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 5 3 -1.0</_><_>0 7 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 12 4 -1.0</_><_>11 6 6 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 4 5 6 -1.0</_><_>18 6 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 10 4 -1.0</_><_>5 0 5 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 7 6 1 -1.0</_><_>8 7 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 21 2 3 -1.0</_><_>11 22 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 9 13 4 -1.0</_><_>7 11 13 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 3 2 -1.0</_><_>10 11 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 0 6 6 -1.0</_><_>18 0 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 4 5 -1.0</_><_>22 0 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 1 3 3 -1.0</_><_>18 2 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 2 2 -1.0</_><_>1 0 1 1 2.0</_><_>2 1 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 7 10 10 -1.0</_><_>6 7 5 5 2.0</_><_>11 12 5 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 19 5 3 -1.0</_><_>9 20 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 3 18 -1.0</_><_>19 0 1 18 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 0 2 8 -1.0</_><_>22 0 1 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 17 2 2 -1.0</_><_>8 17 1 1 2.0</_><_>9 18 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 19 20 2 -1.0</_><_>3 19 10 1 2.0</_><_>13 20 10 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 19 22 4 -1.0</_><_>0 19 11 2 2.0</_><_>11 21 11 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 15 3 2 -1.0</_><_>12 15 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 1 3 -1.0</_><_>10 17 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 9 2 2 -1.0</_><_>0 10 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 3 6 1 -1.0</_><_>10 3 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 12 6 12 -1.0</_><_>1 12 3 6 2.0</_><_>4 18 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 18 6 6 -1.0</_><_>3 18 3 3 2.0</_><_>6 21 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 3 20 12 -1.0</_><_>2 9 20 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 14 2 6 -1.0</_><_>4 16 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 4 18 -1.0</_><_>9 4 2 9 2.0</_><_>11 13 2 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 5 15 5 -1.0</_><_>6 5 5 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 4 4 3 -1.0</_><_>15 5 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 4 5 3 -1.0</_><_>14 5 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 17 3 3 -1.0</_><_>4 18 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 2 6 18 -1.0</_><_>9 11 6 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 9 8 11 -1.0</_><_>9 9 4 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 12 20 2 -1.0</_><_>2 12 10 1 2.0</_><_>12 13 10 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 3 8 -1.0</_><_>12 6 1 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 2 10 -1.0</_><_>5 5 1 5 2.0</_><_>6 10 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 4 3 3 -1.0</_><_>10 5 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 5 11 14 -1.0</_><_>4 12 11 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 12 5 4 -1.0</_><_>16 14 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 4 10 3 -1.0</_><_>7 4 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 1 3 -1.0</_><_>10 17 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 7 3 6 -1.0</_><_>7 7 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 6 10 -1.0</_><_>8 0 2 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 6 2 -1.0</_><_>10 0 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 11 3 6 -1.0</_><_>20 13 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 6 3 2 -1.0</_><_>4 6 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 17 9 7 -1.0</_><_>15 17 3 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 5 2 17 -1.0</_><_>19 5 1 17 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 13 6 8 -1.0</_><_>2 13 3 4 2.0</_><_>5 17 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 17 8 2 -1.0</_><_>8 18 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 3 3 -1.0</_><_>11 7 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 5 16 18 -1.0</_><_>1 11 16 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 12 3 3 -1.0</_><_>10 13 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 14 2 6 -1.0</_><_>11 17 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 10 3 13 -1.0</_><_>18 10 1 13 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 4 9 -1.0</_><_>5 9 4 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 16 18 -1.0</_><_>0 0 8 9 2.0</_><_>8 9 8 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 16 5 2 -1.0</_><_>3 17 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 4 6 -1.0</_><_>0 2 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 7 16 14 -1.0</_><_>4 7 8 7 2.0</_><_>12 14 8 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 17 5 3 -1.0</_><_>10 18 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 10 6 3 -1.0</_><_>3 11 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 2 4 6 -1.0</_><_>14 4 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 0 6 10 -1.0</_><_>12 0 3 5 2.0</_><_>15 5 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 4 6 3 -1.0</_><_>16 4 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 8 8 14 -1.0</_><_>14 8 4 7 2.0</_><_>18 15 4 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 16 2 2 -1.0</_><_>1 16 1 1 2.0</_><_>2 17 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 21 21 1 -1.0</_><_>10 21 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 8 2 3 -1.0</_><_>22 9 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 1 9 9 -1.0</_><_>7 4 9 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 21 3 3 -1.0</_><_>12 21 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 20 8 3 -1.0</_><_>1 21 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 5 4 3 -1.0</_><_>15 6 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 3 9 -1.0</_><_>7 3 3 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 7 2 6 -1.0</_><_>1 9 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 12 4 6 -1.0</_><_>6 12 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 12 4 1 -1.0</_><_>16 12 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 17 20 6 -1.0</_><_>4 19 20 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 3 3 -1.0</_><_>10 6 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 16 8 8 -1.0</_><_>15 16 4 4 2.0</_><_>19 20 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 20 4 3 -1.0</_><_>10 21 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 18 4 6 -1.0</_><_>9 18 2 3 2.0</_><_>11 21 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 12 10 4 -1.0</_><_>7 12 5 2 2.0</_><_>12 14 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 19 3 5 -1.0</_><_>14 19 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 22 6 2 -1.0</_><_>8 23 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 14 2 8 -1.0</_><_>9 14 1 4 2.0</_><_>10 18 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 3 6 1 -1.0</_><_>13 3 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 14 9 5 -1.0</_><_>16 14 3 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 5 1 14 -1.0</_><_>23 12 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 10 8 -1.0</_><_>9 4 5 4 2.0</_><_>14 8 5 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 11 6 2 -1.0</_><_>4 11 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 2 8 -1.0</_><_>1 2 1 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 1 2 16 -1.0</_><_>15 1 1 16 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 16 2 2 -1.0</_><_>6 16 1 1 2.0</_><_>7 17 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 4 21 -1.0</_><_>2 0 2 21 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 7 3 2 -1.0</_><_>14 8 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 12 5 3 -1.0</_><_>9 13 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 5 4 4 -1.0</_><_>15 5 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 17 2 2 -1.0</_><_>8 17 1 1 2.0</_><_>9 18 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 17 4 3 -1.0</_><_>16 18 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 10 20 13 -1.0</_><_>12 10 10 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 19 15 4 -1.0</_><_>6 19 5 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 10 18 1 -1.0</_><_>10 10 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 6 12 -1.0</_><_>6 1 3 6 2.0</_><_>9 7 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 14 6 3 -1.0</_><_>16 15 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 13 12 6 -1.0</_><_>7 13 6 3 2.0</_><_>13 16 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 8 2 2 -1.0</_><_>12 9 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 7 3 2 -1.0</_><_>16 8 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 6 3 -1.0</_><_>3 0 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 4 3 9 -1.0</_><_>13 4 1 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 7 10 2 -1.0</_><_>13 7 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 14 4 6 -1.0</_><_>11 14 2 3 2.0</_><_>13 17 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 9 7 -1.0</_><_>3 0 3 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 18 8 2 -1.0</_><_>12 18 4 1 2.0</_><_>16 19 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 6 3 6 -1.0</_><_>10 6 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 2 3 5 -1.0</_><_>10 2 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 10 3 3 -1.0</_><_>6 10 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 4 12 14 -1.0</_><_>8 4 6 7 2.0</_><_>14 11 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 2 4 -1.0</_><_>12 6 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 2 3 -1.0</_><_>10 8 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 18 14 -1.0</_><_>3 0 9 7 2.0</_><_>12 7 9 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 18 2 2 -1.0</_><_>8 18 1 1 2.0</_><_>9 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 10 3 12 -1.0</_><_>4 10 1 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 6 1 12 -1.0</_><_>7 10 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 5 3 6 -1.0</_><_>1 7 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 20 6 3 -1.0</_><_>1 21 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 2 6 2 -1.0</_><_>11 2 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 21 2 2 -1.0</_><_>2 21 1 1 2.0</_><_>3 22 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 2 3 12 -1.0</_><_>13 2 1 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 11 6 -1.0</_><_>0 8 11 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 17 4 3 -1.0</_><_>15 18 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 6 1 15 -1.0</_><_>7 11 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 11 1 6 -1.0</_><_>19 13 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 5 14 2 -1.0</_><_>10 5 7 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 15 18 9 -1.0</_><_>11 15 9 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 5 3 -1.0</_><_>10 16 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 19 21 1 -1.0</_><_>9 19 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 4 4 3 -1.0</_><_>0 5 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 15 3 7 -1.0</_><_>9 15 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 11 8 12 -1.0</_><_>20 11 4 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 9 3 4 -1.0</_><_>18 9 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 13 6 6 -1.0</_><_>9 16 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 8 8 6 -1.0</_><_>12 11 8 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 20 18 4 -1.0</_><_>4 22 18 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 10 6 6 -1.0</_><_>15 13 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 7 3 5 -1.0</_><_>16 7 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 6 4 -1.0</_><_>5 0 3 2 2.0</_><_>8 2 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 3 3 -1.0</_><_>10 17 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 2 3 3 -1.0</_><_>14 3 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 1 9 16 -1.0</_><_>8 9 9 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 6 6 5 -1.0</_><_>9 6 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 5 18 16 -1.0</_><_>2 5 9 8 2.0</_><_>11 13 9 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 6 6 6 -1.0</_><_>11 6 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 2 6 4 -1.0</_><_>16 2 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 12 19 -1.0</_><_>9 2 4 19 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 6 4 3 -1.0</_><_>19 6 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 0 4 12 -1.0</_><_>17 0 2 6 2.0</_><_>19 6 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 2 6 3 -1.0</_><_>17 2 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 5 2 8 -1.0</_><_>22 5 1 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 15 2 6 -1.0</_><_>17 15 1 3 2.0</_><_>18 18 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 12 8 3 -1.0</_><_>16 13 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 18 2 2 -1.0</_><_>14 18 1 1 2.0</_><_>15 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 1 18 -1.0</_><_>14 6 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 12 2 -1.0</_><_>11 2 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 9 9 -1.0</_><_>0 9 9 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 9 12 13 -1.0</_><_>13 9 6 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 15 8 8 -1.0</_><_>0 15 4 4 2.0</_><_>4 19 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 1 6 -1.0</_><_>10 12 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 15 3 4 -1.0</_><_>0 17 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 3 2 7 -1.0</_><_>22 3 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 2 3 21 -1.0</_><_>17 2 1 21 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 0 6 6 -1.0</_><_>15 2 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 6 6 -1.0</_><_>8 3 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 0 6 3 -1.0</_><_>15 1 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 10 14 14 -1.0</_><_>12 10 7 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 5 6 7 -1.0</_><_>10 5 2 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 10 12 -1.0</_><_>5 6 5 6 2.0</_><_>10 12 5 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 17 6 6 -1.0</_><_>4 17 3 3 2.0</_><_>7 20 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 9 2 3 -1.0</_><_>7 9 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 2 6 11 -1.0</_><_>19 2 2 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 5 6 -1.0</_><_>0 5 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 5 3 3 -1.0</_><_>8 5 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 11 6 6 -1.0</_><_>15 11 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 12 2 12 -1.0</_><_>14 18 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 13 8 10 -1.0</_><_>14 13 4 5 2.0</_><_>18 18 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 19 3 3 -1.0</_><_>13 19 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 14 8 -1.0</_><_>5 0 7 4 2.0</_><_>12 4 7 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 3 4 21 -1.0</_><_>18 10 4 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 13 3 7 -1.0</_><_>13 13 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 9 2 4 -1.0</_><_>10 9 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 11 6 2 -1.0</_><_>20 11 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 9 4 3 -1.0</_><_>9 10 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 8 5 6 -1.0</_><_>4 11 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 7 3 -1.0</_><_>4 7 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 4 12 -1.0</_><_>8 6 4 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 20 2 2 -1.0</_><_>20 20 1 1 2.0</_><_>21 21 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 8 4 6 -1.0</_><_>3 10 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 4 8 20 -1.0</_><_>13 4 4 10 2.0</_><_>17 14 4 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 3 2 10 -1.0</_><_>6 3 1 5 2.0</_><_>7 8 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 8 4 11 -1.0</_><_>18 8 2 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 9 6 4 -1.0</_><_>9 9 3 2 2.0</_><_>12 11 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 20 12 3 -1.0</_><_>16 20 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 11 6 3 -1.0</_><_>9 12 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 16 5 3 -1.0</_><_>17 17 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 10 4 4 -1.0</_><_>21 10 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 14 4 3 -1.0</_><_>10 15 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 5 2 14 -1.0</_><_>14 12 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 13 3 4 -1.0</_><_>7 15 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 8 8 -1.0</_><_>1 0 4 4 2.0</_><_>5 4 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 4 4 16 -1.0</_><_>20 4 2 16 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 9 1 10 -1.0</_><_>13 14 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 12 8 3 -1.0</_><_>2 13 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 13 6 10 -1.0</_><_>5 13 3 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 10 3 -1.0</_><_>5 0 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 3 3 4 -1.0</_><_>7 3 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 9 6 5 -1.0</_><_>7 9 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 6 22 3 -1.0</_><_>2 7 22 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 5 2 8 -1.0</_><_>16 5 1 4 2.0</_><_>17 9 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 5 5 18 -1.0</_><_>7 14 5 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 6 7 14 -1.0</_><_>7 13 7 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 3 3 -1.0</_><_>11 15 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 15 1 8 -1.0</_><_>11 19 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 7 9 -1.0</_><_>6 9 7 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 6 1 3 -1.0</_><_>16 7 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 16 2 2 -1.0</_><_>14 16 1 1 2.0</_><_>15 17 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 10 11 12 -1.0</_><_>7 14 11 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 3 6 10 -1.0</_><_>10 3 3 5 2.0</_><_>13 8 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 17 7 3 -1.0</_><_>2 18 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 7 3 6 -1.0</_><_>16 9 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 16 6 7 -1.0</_><_>12 16 3 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 2 3 21 -1.0</_><_>9 2 1 21 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 10 11 -1.0</_><_>15 6 5 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 7 1 6 -1.0</_><_>12 10 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 10 9 -1.0</_><_>14 0 5 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 4 9 -1.0</_><_>11 10 4 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 3 3 -1.0</_><_>10 8 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 2 6 2 -1.0</_><_>1 3 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 13 15 -1.0</_><_>5 12 13 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 7 2 6 -1.0</_><_>19 9 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 6 1 9 -1.0</_><_>19 9 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 3 2 3 -1.0</_><_>8 4 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 14 8 2 -1.0</_><_>16 14 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 6 2 -1.0</_><_>7 0 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 5 3 -1.0</_><_>5 4 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 1 8 2 -1.0</_><_>13 2 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 2 1 6 -1.0</_><_>23 4 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 8 4 6 -1.0</_><_>15 11 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 18 1 3 -1.0</_><_>12 19 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 4 10 -1.0</_><_>2 0 2 5 2.0</_><_>4 5 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 8 10 -1.0</_><_>10 5 4 5 2.0</_><_>14 10 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 8 9 -1.0</_><_>5 6 8 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 0 8 6 -1.0</_><_>19 0 4 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 17 6 4 -1.0</_><_>4 17 3 2 2.0</_><_>7 19 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 1 10 1 -1.0</_><_>6 1 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 22 5 2 -1.0</_><_>9 23 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 8 8 6 -1.0</_><_>15 10 8 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 12 4 4 -1.0</_><_>5 14 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 17 4 4 -1.0</_><_>14 17 2 2 2.0</_><_>16 19 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 6 4 2 -1.0</_><_>10 6 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 6 16 -1.0</_><_>4 0 2 16 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 16 2 8 -1.0</_><_>11 16 1 4 2.0</_><_>12 20 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 12 6 1 -1.0</_><_>9 12 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 3 6 -1.0</_><_>11 0 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 4 4 9 -1.0</_><_>12 4 2 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 1 2 10 -1.0</_><_>17 1 1 5 2.0</_><_>18 6 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 3 11 -1.0</_><_>12 7 1 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 6 14 -1.0</_><_>11 13 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 4 5 14 -1.0</_><_>5 11 5 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 16 2 8 -1.0</_><_>11 16 1 4 2.0</_><_>12 20 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 12 7 6 -1.0</_><_>15 15 7 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 14 14 -1.0</_><_>5 5 7 7 2.0</_><_>12 12 7 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 3 3 4 -1.0</_><_>11 5 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 8 8 -1.0</_><_>0 0 4 4 2.0</_><_>4 4 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 17 6 3 -1.0</_><_>1 18 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 3 4 6 -1.0</_><_>15 3 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 2 6 2 -1.0</_><_>6 2 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 10 2 2 -1.0</_><_>11 11 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 13 4 6 -1.0</_><_>11 16 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 12 1 3 -1.0</_><_>11 13 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 18 4 4 -1.0</_><_>10 20 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 16 14 6 -1.0</_><_>5 18 14 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 6 2 -1.0</_><_>11 0 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 3 2 6 -1.0</_><_>9 3 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 0 11 2 -1.0</_><_>12 1 11 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 7 18 5 -1.0</_><_>8 7 6 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 3 2 -1.0</_><_>6 7 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 7 3 6 -1.0</_><_>1 9 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 4 2 -1.0</_><_>6 7 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 3 7 -1.0</_><_>11 7 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 18 8 4 -1.0</_><_>2 18 4 2 2.0</_><_>6 20 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 4 6 8 -1.0</_><_>18 8 6 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 8 4 4 -1.0</_><_>3 8 2 2 2.0</_><_>5 10 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 12 3 6 -1.0</_><_>3 14 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 5 6 7 -1.0</_><_>10 5 2 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 9 18 2 -1.0</_><_>10 9 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 14 2 8 -1.0</_><_>11 14 1 4 2.0</_><_>12 18 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 3 6 20 -1.0</_><_>14 3 2 20 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 17 3 6 -1.0</_><_>12 17 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 7 2 -1.0</_><_>0 3 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 7 21 -1.0</_><_>0 9 7 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 16 4 3 -1.0</_><_>3 17 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 19 6 3 -1.0</_><_>9 20 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 5 5 12 -1.0</_><_>4 9 5 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 1 20 6 -1.0</_><_>2 1 10 3 2.0</_><_>12 4 10 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 13 2 2 -1.0</_><_>17 14 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 14 2 10 -1.0</_><_>12 14 1 5 2.0</_><_>13 19 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 5 3 -1.0</_><_>10 16 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 3 16 -1.0</_><_>19 0 1 16 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 3 6 -1.0</_><_>10 0 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 4 3 -1.0</_><_>10 16 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 3 6 -1.0</_><_>12 6 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 3 7 -1.0</_><_>12 5 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 2 12 14 -1.0</_><_>10 2 4 14 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 10 23 3 -1.0</_><_>0 11 23 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 10 3 12 -1.0</_><_>8 16 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 6 5 -1.0</_><_>21 0 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 10 24 3 -1.0</_><_>0 11 24 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 2 8 -1.0</_><_>6 4 1 4 2.0</_><_>7 8 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 12 6 3 -1.0</_><_>3 13 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 12 6 12 -1.0</_><_>2 12 3 6 2.0</_><_>5 18 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 1 3 6 -1.0</_><_>21 3 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 9 23 -1.0</_><_>3 1 3 23 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 10 9 4 -1.0</_><_>11 12 9 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 1 6 4 -1.0</_><_>12 1 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 5 6 3 -1.0</_><_>14 6 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 16 8 6 -1.0</_><_>16 18 8 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 13 10 9 -1.0</_><_>12 16 10 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 4 5 3 -1.0</_><_>14 5 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 6 8 2 -1.0</_><_>12 7 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 1 19 14 -1.0</_><_>4 8 19 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 18 4 -1.0</_><_>2 0 9 2 2.0</_><_>11 2 9 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 12 6 -1.0</_><_>6 4 12 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 3 3 -1.0</_><_>7 4 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 1 9 -1.0</_><_>10 13 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 7 18 -1.0</_><_>9 10 7 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 5 15 18 -1.0</_><_>1 14 15 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 10 3 8 -1.0</_><_>13 14 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 12 6 12 -1.0</_><_>16 12 3 6 2.0</_><_>19 18 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 1 3 7 -1.0</_><_>18 1 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 17 4 4 -1.0</_><_>16 17 2 2 2.0</_><_>18 19 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 3 3 8 -1.0</_><_>21 3 1 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 2 11 -1.0</_><_>1 1 1 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 12 2 4 -1.0</_><_>4 12 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 14 4 3 -1.0</_><_>10 15 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 3 3 -1.0</_><_>10 6 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 4 3 -1.0</_><_>10 6 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 15 4 2 -1.0</_><_>8 15 2 1 2.0</_><_>10 16 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 6 6 -1.0</_><_>13 7 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 13 7 6 -1.0</_><_>15 15 7 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 2 2 -1.0</_><_>0 2 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 11 22 1 -1.0</_><_>11 11 11 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 4 3 3 -1.0</_><_>16 4 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 3 5 3 -1.0</_><_>14 4 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 18 7 2 -1.0</_><_>15 19 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 8 15 5 -1.0</_><_>12 8 5 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 4 1 4 -1.0</_><_>15 6 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 14 3 -1.0</_><_>7 0 7 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 11 8 4 -1.0</_><_>8 11 4 2 2.0</_><_>12 13 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 12 6 1 -1.0</_><_>13 12 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 10 6 -1.0</_><_>0 8 10 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 4 3 -1.0</_><_>5 6 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 21 6 3 -1.0</_><_>4 22 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 5 9 10 -1.0</_><_>8 10 9 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 8 3 6 -1.0</_><_>15 11 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 14 3 6 -1.0</_><_>11 14 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 9 24 -1.0</_><_>14 8 9 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 6 6 6 -1.0</_><_>9 6 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 3 14 -1.0</_><_>7 0 1 14 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 2 14 -1.0</_><_>12 7 1 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 1 6 3 -1.0</_><_>13 1 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 21 8 3 -1.0</_><_>0 22 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 8 4 3 -1.0</_><_>9 9 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 11 12 -1.0</_><_>10 9 11 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 14 6 10 -1.0</_><_>17 14 3 5 2.0</_><_>20 19 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 6 4 4 -1.0</_><_>1 8 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 12 3 1 -1.0</_><_>8 12 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 18 6 6 -1.0</_><_>18 18 3 3 2.0</_><_>21 21 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 18 4 2 -1.0</_><_>13 18 2 1 2.0</_><_>15 19 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 14 1 8 -1.0</_><_>12 18 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 17 3 1 -1.0</_><_>7 17 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 2 2 -1.0</_><_>7 0 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 18 6 -1.0</_><_>12 6 6 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 15 1 6 -1.0</_><_>12 18 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 3 4 13 -1.0</_><_>20 3 2 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 3 5 3 -1.0</_><_>13 4 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 3 21 18 -1.0</_><_>8 3 7 18 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 7 8 -1.0</_><_>8 4 7 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 16 1 3 -1.0</_><_>9 17 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 7 15 3 -1.0</_><_>9 7 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 11 4 7 -1.0</_><_>5 11 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 16 18 7 -1.0</_><_>12 16 9 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 11 10 6 -1.0</_><_>8 11 5 3 2.0</_><_>13 14 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 12 3 3 -1.0</_><_>19 13 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 16 1 2 -1.0</_><_>9 17 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 8 5 2 -1.0</_><_>6 9 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 6 2 -1.0</_><_>0 4 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 4 6 3 -1.0</_><_>3 4 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 17 1 3 -1.0</_><_>9 18 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 12 6 -1.0</_><_>1 2 12 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 4 3 3 -1.0</_><_>15 5 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 1 18 2 -1.0</_><_>2 1 9 1 2.0</_><_>11 2 9 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 5 8 9 -1.0</_><_>4 8 8 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 1 6 6 -1.0</_><_>18 3 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 8 3 14 -1.0</_><_>4 8 1 14 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 13 5 2 -1.0</_><_>14 14 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 8 2 3 -1.0</_><_>11 9 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 17 2 3 -1.0</_><_>13 18 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 2 12 -1.0</_><_>6 8 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 24 14 -1.0</_><_>0 6 12 7 2.0</_><_>12 13 12 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 19 6 3 -1.0</_><_>16 20 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 8 15 3 -1.0</_><_>7 8 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 5 1 3 -1.0</_><_>7 6 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 3 9 -1.0</_><_>7 5 3 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 10 6 2 -1.0</_><_>9 10 3 1 2.0</_><_>12 11 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 15 3 6 -1.0</_><_>13 15 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 13 2 4 -1.0</_><_>6 15 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 6 3 -1.0</_><_>12 10 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 1 2 11 -1.0</_><_>12 1 1 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 15 4 -1.0</_><_>5 0 5 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 3 6 -1.0</_><_>6 0 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 20 11 4 -1.0</_><_>6 22 11 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 4 1 12 -1.0</_><_>17 10 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 8 1 8 -1.0</_><_>0 12 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 5 14 10 -1.0</_><_>3 5 7 5 2.0</_><_>10 10 7 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 1 21 14 -1.0</_><_>1 8 21 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 4 3 5 -1.0</_><_>17 4 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 8 5 6 -1.0</_><_>5 11 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 1 3 6 -1.0</_><_>12 1 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 16 1 6 -1.0</_><_>11 19 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 12 3 3 -1.0</_><_>11 13 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 15 7 6 -1.0</_><_>4 18 7 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 3 2 6 -1.0</_><_>11 3 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 0 4 8 -1.0</_><_>21 0 2 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 5 4 12 -1.0</_><_>20 5 2 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 4 3 -1.0</_><_>10 8 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 12 8 12 -1.0</_><_>13 12 4 6 2.0</_><_>17 18 4 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 9 8 4 -1.0</_><_>8 9 4 2 2.0</_><_>12 11 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 1 4 21 -1.0</_><_>22 1 2 21 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 15 3 3 -1.0</_><_>18 15 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 4 14 16 -1.0</_><_>3 4 7 8 2.0</_><_>10 12 7 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 14 1 10 -1.0</_><_>4 19 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 18 6 6 -1.0</_><_>4 18 3 3 2.0</_><_>7 21 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 21 3 3 -1.0</_><_>13 21 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 15 6 -1.0</_><_>14 5 5 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 2 6 -1.0</_><_>10 15 1 3 2.0</_><_>11 18 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 18 6 3 -1.0</_><_>1 19 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 12 8 2 -1.0</_><_>20 12 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 15 3 8 -1.0</_><_>18 15 1 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 6 2 -1.0</_><_>9 0 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 3 6 12 -1.0</_><_>18 3 3 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 13 4 3 -1.0</_><_>10 14 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 19 6 3 -1.0</_><_>2 20 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 17 4 3 -1.0</_><_>10 18 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 17 4 3 -1.0</_><_>11 18 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 4 6 -1.0</_><_>5 9 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 2 10 -1.0</_><_>5 5 1 5 2.0</_><_>6 10 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 3 8 4 -1.0</_><_>7 3 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 19 7 3 -1.0</_><_>1 20 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 1 6 17 -1.0</_><_>3 1 2 17 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 3 2 10 -1.0</_><_>15 3 1 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 3 8 10 -1.0</_><_>6 3 4 5 2.0</_><_>10 8 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 14 10 -1.0</_><_>10 5 7 5 2.0</_><_>17 10 7 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 6 6 -1.0</_><_>12 7 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 6 14 -1.0</_><_>5 10 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 18 16 6 -1.0</_><_>7 18 8 3 2.0</_><_>15 21 8 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 8 1 4 -1.0</_><_>12 10 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 12 15 9 -1.0</_><_>6 15 15 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 12 2 6 -1.0</_><_>19 14 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 12 2 6 -1.0</_><_>18 14 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 1 3 6 -1.0</_><_>9 1 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 11 9 3 -1.0</_><_>14 11 3 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 19 2 2 -1.0</_><_>20 19 1 1 2.0</_><_>21 20 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 17 3 6 -1.0</_><_>7 17 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 12 12 6 -1.0</_><_>3 12 6 3 2.0</_><_>9 15 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 17 2 6 -1.0</_><_>9 17 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 4 3 -1.0</_><_>5 4 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 13 3 2 -1.0</_><_>10 14 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 21 10 1 -1.0</_><_>17 21 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 1 10 6 -1.0</_><_>1 3 10 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 3 16 1 -1.0</_><_>12 3 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 5 2 3 -1.0</_><_>1 5 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 12 4 -1.0</_><_>11 6 6 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 4 3 -1.0</_><_>10 7 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 4 4 -1.0</_><_>6 0 2 2 2.0</_><_>8 2 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 6 10 -1.0</_><_>9 4 3 5 2.0</_><_>12 9 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 4 6 12 -1.0</_><_>16 8 6 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 21 6 3 -1.0</_><_>15 22 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 6 3 3 -1.0</_><_>2 6 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 3 6 -1.0</_><_>0 8 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 0 2 6 -1.0</_><_>16 0 1 3 2.0</_><_>17 3 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 8 15 10 -1.0</_><_>9 8 5 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 20 6 4 -1.0</_><_>11 20 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 5 12 12 -1.0</_><_>8 5 6 6 2.0</_><_>14 11 6 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 14 6 10 -1.0</_><_>3 14 3 5 2.0</_><_>6 19 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 3 9 -1.0</_><_>8 2 1 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 20 2 2 -1.0</_><_>3 20 1 1 2.0</_><_>4 21 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 9 5 3 -1.0</_><_>19 10 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 18 2 2 -1.0</_><_>8 18 1 1 2.0</_><_>9 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 3 3 -1.0</_><_>11 7 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 3 1 16 -1.0</_><_>3 11 1 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 7 4 2 -1.0</_><_>14 8 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 7 15 4 -1.0</_><_>11 7 5 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 7 6 14 -1.0</_><_>13 14 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 11 4 2 -1.0</_><_>10 12 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 7 3 14 -1.0</_><_>3 7 1 14 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 7 2 -1.0</_><_>11 8 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 6 3 6 -1.0</_><_>10 6 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 10 18 -1.0</_><_>0 6 5 9 2.0</_><_>5 15 5 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 3 6 -1.0</_><_>0 3 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 2 4 -1.0</_><_>4 0 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 6 6 5 -1.0</_><_>11 6 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 5 12 18 -1.0</_><_>7 5 4 18 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 6 6 -1.0</_><_>10 9 3 3 2.0</_><_>13 12 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 4 3 6 -1.0</_><_>21 6 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 14 7 3 -1.0</_><_>15 15 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 12 3 1 -1.0</_><_>10 12 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 2 6 2 -1.0</_><_>8 2 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 20 4 3 -1.0</_><_>14 21 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 10 8 -1.0</_><_>0 0 5 4 2.0</_><_>5 4 5 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 8 4 14 -1.0</_><_>2 8 2 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 2 21 18 -1.0</_><_>2 8 21 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 9 3 -1.0</_><_>10 11 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 7 3 17 -1.0</_><_>17 7 1 17 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 1 3 -1.0</_><_>10 17 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 13 7 6 -1.0</_><_>1 16 7 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 16 7 8 -1.0</_><_>5 20 7 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 17 5 2 -1.0</_><_>3 18 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 13 9 9 -1.0</_><_>2 16 9 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 9 6 14 -1.0</_><_>0 9 3 7 2.0</_><_>3 16 3 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 4 1 3 -1.0</_><_>8 5 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 4 1 3 -1.0</_><_>8 5 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 13 3 6 -1.0</_><_>8 16 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 7 5 6 -1.0</_><_>14 9 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 9 4 3 -1.0</_><_>11 10 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 8 3 8 -1.0</_><_>16 12 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 22 8 1 -1.0</_><_>9 22 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 4 3 -1.0</_><_>10 16 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 3 6 -1.0</_><_>14 0 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 21 6 3 -1.0</_><_>2 22 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 4 2 10 -1.0</_><_>5 4 1 5 2.0</_><_>6 9 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 3 18 -1.0</_><_>10 12 3 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 4 16 -1.0</_><_>22 0 2 16 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 1 6 17 -1.0</_><_>19 1 2 17 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 2 3 4 -1.0</_><_>15 2 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 6 4 8 -1.0</_><_>16 6 2 4 2.0</_><_>18 10 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 14 2 2 -1.0</_><_>9 14 1 1 2.0</_><_>10 15 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 11 6 3 -1.0</_><_>7 11 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 13 6 3 -1.0</_><_>3 14 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 11 3 2 -1.0</_><_>9 11 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 2 6 14 -1.0</_><_>8 2 2 14 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 5 4 3 -1.0</_><_>20 6 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 8 9 12 -1.0</_><_>4 12 9 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 3 4 6 -1.0</_><_>20 5 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 13 6 10 -1.0</_><_>14 13 3 5 2.0</_><_>17 18 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 1 6 6 -1.0</_><_>14 1 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 11 2 8 -1.0</_><_>9 15 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 4 3 -1.0</_><_>5 7 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 3 21 -1.0</_><_>7 0 1 21 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 6 3 -1.0</_><_>4 7 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 4 4 6 -1.0</_><_>1 6 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 11 8 4 -1.0</_><_>3 11 4 2 2.0</_><_>7 13 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 14 3 8 -1.0</_><_>13 18 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 13 3 4 -1.0</_><_>15 15 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 16 6 6 -1.0</_><_>5 16 3 3 2.0</_><_>8 19 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 8 2 15 -1.0</_><_>16 13 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 6 11 3 -1.0</_><_>1 7 11 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 11 18 7 -1.0</_><_>11 11 9 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 14 4 2 -1.0</_><_>18 15 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 2 16 8 -1.0</_><_>16 2 8 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 3 10 1 -1.0</_><_>16 3 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 2 6 6 -1.0</_><_>17 4 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 5 8 9 -1.0</_><_>12 8 8 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 20 2 2 -1.0</_><_>13 20 1 1 2.0</_><_>14 21 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 4 8 8 -1.0</_><_>8 4 4 4 2.0</_><_>12 8 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 17 2 4 -1.0</_><_>7 17 1 2 2.0</_><_>8 19 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 10 8 4 -1.0</_><_>2 10 4 2 2.0</_><_>6 12 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 11 24 -1.0</_><_>13 8 11 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 14 3 8 -1.0</_><_>14 14 1 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 12 17 -1.0</_><_>10 0 4 17 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 3 4 6 -1.0</_><_>13 3 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 15 4 9 -1.0</_><_>13 15 2 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 1 6 -1.0</_><_>11 9 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 6 4 6 -1.0</_><_>15 6 2 3 2.0</_><_>17 9 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 16 7 3 -1.0</_><_>7 17 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 10 7 3 -1.0</_><_>8 11 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 11 2 8 -1.0</_><_>12 11 1 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 12 6 8 -1.0</_><_>9 12 3 4 2.0</_><_>12 16 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 6 3 -1.0</_><_>10 9 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 3 13 3 -1.0</_><_>6 4 13 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 6 19 -1.0</_><_>2 0 2 19 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 6 12 5 -1.0</_><_>13 6 6 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 1 4 21 -1.0</_><_>5 1 2 21 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 9 2 14 -1.0</_><_>5 9 1 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 8 8 10 -1.0</_><_>8 8 4 5 2.0</_><_>12 13 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 3 6 -1.0</_><_>11 5 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 21 7 3 -1.0</_><_>10 22 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 12 4 -1.0</_><_>1 0 6 2 2.0</_><_>7 2 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 13 3 5 -1.0</_><_>17 13 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 9 8 10 -1.0</_><_>8 9 4 5 2.0</_><_>12 14 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 20 3 4 -1.0</_><_>10 20 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 2 8 -1.0</_><_>6 1 1 4 2.0</_><_>7 5 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 14 4 4 -1.0</_><_>19 14 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 5 1 10 -1.0</_><_>12 10 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 14 4 6 -1.0</_><_>10 14 2 3 2.0</_><_>12 17 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 2 6 1 -1.0</_><_>15 2 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 7 1 9 -1.0</_><_>8 10 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 9 1 4 -1.0</_><_>6 11 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 20 6 4 -1.0</_><_>8 20 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 15 4 3 -1.0</_><_>12 16 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 18 2 6 -1.0</_><_>10 18 1 3 2.0</_><_>11 21 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 2 6 20 -1.0</_><_>10 2 3 10 2.0</_><_>13 12 3 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 9 9 6 -1.0</_><_>7 9 3 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 16 2 -1.0</_><_>5 3 16 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 12 3 -1.0</_><_>6 0 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 9 3 3 -1.0</_><_>9 10 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 12 9 -1.0</_><_>5 3 12 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 21 3 3 -1.0</_><_>17 21 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 5 18 -1.0</_><_>8 6 5 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 18 6 4 -1.0</_><_>6 18 3 2 2.0</_><_>9 20 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 8 4 -1.0</_><_>5 9 8 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 10 1 12 -1.0</_><_>12 16 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 0 5 3 -1.0</_><_>19 1 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 4 7 -1.0</_><_>12 6 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 7 10 -1.0</_><_>11 10 7 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 3 2 3 -1.0</_><_>15 4 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 12 4 3 -1.0</_><_>11 13 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 9 3 3 -1.0</_><_>5 9 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 4 9 -1.0</_><_>13 3 4 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 13 4 3 -1.0</_><_>15 14 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 9 6 4 -1.0</_><_>4 11 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 22 2 -1.0</_><_>2 0 11 1 2.0</_><_>13 1 11 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 3 3 -1.0</_><_>11 8 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 13 6 -1.0</_><_>5 5 13 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 12 1 -1.0</_><_>13 1 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 15 3 3 -1.0</_><_>9 16 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 15 3 2 -1.0</_><_>12 15 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 12 3 1 -1.0</_><_>13 12 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 16 4 2 -1.0</_><_>6 16 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 9 1 14 -1.0</_><_>15 16 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 4 8 -1.0</_><_>12 16 2 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 13 4 3 -1.0</_><_>3 14 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 16 2 2 -1.0</_><_>7 16 1 1 2.0</_><_>8 17 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 15 14 4 -1.0</_><_>7 15 7 2 2.0</_><_>14 17 7 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 6 1 -1.0</_><_>10 0 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 12 12 -1.0</_><_>0 0 6 6 2.0</_><_>6 6 6 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 6 10 -1.0</_><_>6 4 3 5 2.0</_><_>9 9 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 8 6 6 -1.0</_><_>15 10 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 21 15 2 -1.0</_><_>9 21 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 8 4 -1.0</_><_>18 0 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 5 6 13 -1.0</_><_>14 5 2 13 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 13 2 3 -1.0</_><_>11 14 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 11 6 2 -1.0</_><_>4 11 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 5 1 10 -1.0</_><_>16 10 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 5 8 14 -1.0</_><_>8 12 8 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 22 6 -1.0</_><_>0 3 22 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 17 4 4 -1.0</_><_>5 17 2 2 2.0</_><_>7 19 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 9 7 3 -1.0</_><_>5 10 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 1 4 18 -1.0</_><_>22 1 2 18 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 4 3 12 -1.0</_><_>11 4 1 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 4 2 7 -1.0</_><_>12 4 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 1 6 21 -1.0</_><_>20 1 2 21 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 1 2 13 -1.0</_><_>12 1 1 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 20 8 4 -1.0</_><_>9 22 8 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 2 12 -1.0</_><_>18 0 1 6 2.0</_><_>19 6 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 4 8 -1.0</_><_>10 15 2 4 2.0</_><_>12 19 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 20 3 -1.0</_><_>1 1 20 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 12 2 3 -1.0</_><_>11 13 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 3 2 10 -1.0</_><_>16 3 1 5 2.0</_><_>17 8 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 9 4 3 -1.0</_><_>9 10 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 5 20 14 -1.0</_><_>2 5 10 7 2.0</_><_>12 12 10 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 6 2 8 -1.0</_><_>7 10 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 10 3 4 -1.0</_><_>1 12 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 13 6 4 -1.0</_><_>14 15 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 20 3 4 -1.0</_><_>13 20 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 16 2 2 -1.0</_><_>8 16 1 1 2.0</_><_>9 17 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 6 3 -1.0</_><_>9 2 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 2 4 6 -1.0</_><_>20 4 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 16 3 5 -1.0</_><_>10 16 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 2 6 -1.0</_><_>10 18 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 12 1 9 -1.0</_><_>13 15 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 9 3 -1.0</_><_>9 0 3 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 15 7 -1.0</_><_>14 4 5 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 17 10 6 -1.0</_><_>14 17 5 3 2.0</_><_>19 20 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 9 15 2 -1.0</_><_>11 9 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 3 5 2 -1.0</_><_>19 4 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 13 4 10 -1.0</_><_>17 13 2 5 2.0</_><_>19 18 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 3 8 -1.0</_><_>12 6 1 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 2 8 -1.0</_><_>3 0 1 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 6 5 6 -1.0</_><_>15 8 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 9 3 2 -1.0</_><_>11 10 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 0 7 21 -1.0</_><_>16 7 7 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 8 3 6 -1.0</_><_>13 8 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 6 3 2 -1.0</_><_>15 7 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 3 10 21 -1.0</_><_>1 10 10 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 3 5 -1.0</_><_>12 6 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 5 15 7 -1.0</_><_>9 5 5 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 8 16 14 -1.0</_><_>3 8 8 7 2.0</_><_>11 15 8 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 4 4 -1.0</_><_>11 5 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 2 6 2 -1.0</_><_>10 2 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 7 4 14 -1.0</_><_>8 14 4 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 17 7 6 -1.0</_><_>17 19 7 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 6 6 9 -1.0</_><_>3 9 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 13 3 6 -1.0</_><_>19 15 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 1 2 12 -1.0</_><_>16 1 1 6 2.0</_><_>17 7 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 19 12 4 -1.0</_><_>2 19 6 2 2.0</_><_>8 21 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 10 17 3 -1.0</_><_>3 11 17 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 13 5 6 -1.0</_><_>1 15 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 8 7 3 -1.0</_><_>3 9 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 18 3 4 -1.0</_><_>10 20 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 3 3 -1.0</_><_>10 4 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 3 7 -1.0</_><_>11 16 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 8 5 2 -1.0</_><_>9 9 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 2 4 12 -1.0</_><_>12 2 2 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 3 3 -1.0</_><_>10 7 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 11 6 3 -1.0</_><_>17 11 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 4 4 9 -1.0</_><_>14 7 4 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 2 2 6 -1.0</_><_>23 2 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 2 9 -1.0</_><_>1 0 1 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 8 15 3 -1.0</_><_>8 8 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 6 2 -1.0</_><_>5 7 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 2 6 3 -1.0</_><_>13 2 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 6 16 -1.0</_><_>8 4 2 16 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 15 6 3 -1.0</_><_>1 16 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 7 5 12 -1.0</_><_>0 13 5 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 17 6 3 -1.0</_><_>8 18 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 17 6 6 -1.0</_><_>14 17 3 3 2.0</_><_>17 20 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 13 8 9 -1.0</_><_>3 16 8 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 3 3 3 -1.0</_><_>14 3 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 17 4 3 -1.0</_><_>9 18 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 12 7 3 -1.0</_><_>14 13 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 18 1 4 -1.0</_><_>12 20 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 8 4 6 -1.0</_><_>20 10 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 4 9 -1.0</_><_>13 0 2 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 3 4 -1.0</_><_>11 7 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 12 6 2 -1.0</_><_>16 12 3 1 2.0</_><_>19 13 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 2 6 2 -1.0</_><_>11 2 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 13 6 5 -1.0</_><_>6 13 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 13 6 -1.0</_><_>10 2 13 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 10 8 -1.0</_><_>14 0 5 4 2.0</_><_>19 4 5 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 13 5 6 -1.0</_><_>15 15 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 5 18 12 -1.0</_><_>4 5 9 6 2.0</_><_>13 11 9 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 17 4 2 -1.0</_><_>6 17 2 1 2.0</_><_>8 18 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 16 2 3 -1.0</_><_>8 17 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 13 11 9 -1.0</_><_>3 16 11 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 5 2 -1.0</_><_>4 7 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 24 2 -1.0</_><_>0 1 12 1 2.0</_><_>12 2 12 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 12 8 2 -1.0</_><_>2 12 4 1 2.0</_><_>6 13 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 12 6 6 -1.0</_><_>17 12 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 8 6 4 -1.0</_><_>16 8 3 2 2.0</_><_>19 10 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 16 3 6 -1.0</_><_>12 16 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 13 2 2 -1.0</_><_>10 13 1 1 2.0</_><_>11 14 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 9 18 -1.0</_><_>3 1 3 18 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 3 13 -1.0</_><_>5 0 1 13 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 6 9 -1.0</_><_>14 9 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 16 3 3 -1.0</_><_>12 16 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 2 6 14 -1.0</_><_>17 9 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 4 4 -1.0</_><_>12 5 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 17 12 7 -1.0</_><_>12 17 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 6 5 -1.0</_><_>2 3 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 16 6 6 -1.0</_><_>15 16 3 3 2.0</_><_>18 19 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 7 10 12 -1.0</_><_>7 7 5 6 2.0</_><_>12 13 5 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 1 6 19 -1.0</_><_>19 1 2 19 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 14 4 8 -1.0</_><_>3 14 2 4 2.0</_><_>5 18 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 7 21 -1.0</_><_>0 8 7 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 15 6 -1.0</_><_>9 6 5 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 6 12 -1.0</_><_>6 0 3 6 2.0</_><_>9 6 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 2 14 -1.0</_><_>5 0 1 7 2.0</_><_>6 7 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 12 6 3 -1.0</_><_>5 12 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 1 6 19 -1.0</_><_>19 1 2 19 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 14 2 8 -1.0</_><_>12 18 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 8 6 2 -1.0</_><_>12 9 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 5 3 -1.0</_><_>14 7 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 9 4 14 -1.0</_><_>13 16 4 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 7 15 4 -1.0</_><_>12 7 5 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 9 12 5 -1.0</_><_>10 9 4 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 4 3 6 -1.0</_><_>21 6 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 17 3 3 -1.0</_><_>4 18 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 5 21 2 -1.0</_><_>1 6 21 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 12 3 3 -1.0</_><_>10 13 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 2 8 -1.0</_><_>6 4 1 4 2.0</_><_>7 8 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 12 3 9 -1.0</_><_>19 12 1 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 19 15 1 -1.0</_><_>14 19 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 20 6 2 -1.0</_><_>6 20 3 1 2.0</_><_>9 21 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 11 3 1 -1.0</_><_>14 11 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 1 8 2 -1.0</_><_>16 2 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 2 3 4 -1.0</_><_>12 2 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 8 18 -1.0</_><_>6 10 8 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 8 8 16 -1.0</_><_>4 8 4 16 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 16 5 3 -1.0</_><_>8 17 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 2 6 -1.0</_><_>11 10 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 9 5 -1.0</_><_>9 5 3 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 3 8 -1.0</_><_>9 0 1 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 6 6 -1.0</_><_>12 8 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 19 10 4 -1.0</_><_>11 19 5 2 2.0</_><_>16 21 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 21 3 3 -1.0</_><_>14 21 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 11 13 3 -1.0</_><_>10 12 13 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 21 10 3 -1.0</_><_>0 22 10 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 4 3 4 -1.0</_><_>8 4 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 8 6 16 -1.0</_><_>21 8 3 16 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 21 4 2 -1.0</_><_>16 21 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 9 18 -1.0</_><_>14 15 9 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 2 3 -1.0</_><_>10 17 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 2 2 6 -1.0</_><_>1 4 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 15 2 2 -1.0</_><_>4 16 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 12 20 -1.0</_><_>10 0 4 20 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 10 10 2 -1.0</_><_>14 10 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 8 14 6 -1.0</_><_>4 11 14 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 20 7 3 -1.0</_><_>8 21 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 5 9 -1.0</_><_>14 9 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 11 2 2 -1.0</_><_>11 12 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 6 8 3 -1.0</_><_>12 7 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 12 2 6 -1.0</_><_>4 14 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 11 2 3 -1.0</_><_>21 11 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 2 12 -1.0</_><_>3 0 1 6 2.0</_><_>4 6 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 4 14 10 -1.0</_><_>2 9 14 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 8 10 -1.0</_><_>6 6 4 5 2.0</_><_>10 11 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 10 12 3 -1.0</_><_>12 11 12 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 10 6 3 -1.0</_><_>11 11 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 3 6 9 -1.0</_><_>21 3 3 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 9 18 3 -1.0</_><_>11 9 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 7 8 12 -1.0</_><_>1 11 8 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 4 6 10 -1.0</_><_>8 4 3 5 2.0</_><_>11 9 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 8 4 3 -1.0</_><_>11 9 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 10 3 2 -1.0</_><_>15 11 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 14 3 2 -1.0</_><_>5 15 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 21 7 3 -1.0</_><_>16 22 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 8 6 4 -1.0</_><_>3 8 3 2 2.0</_><_>6 10 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 16 4 6 -1.0</_><_>4 16 2 3 2.0</_><_>6 19 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 1 6 5 -1.0</_><_>14 1 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 10 3 8 -1.0</_><_>14 14 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 11 1 6 -1.0</_><_>14 14 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 20 6 3 -1.0</_><_>9 21 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 15 5 3 -1.0</_><_>8 16 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 10 6 12 -1.0</_><_>16 10 3 6 2.0</_><_>19 16 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 10 3 12 -1.0</_><_>20 16 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 11 8 12 -1.0</_><_>10 15 8 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 20 12 3 -1.0</_><_>0 21 12 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 1 2 2 -1.0</_><_>18 1 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 18 8 2 -1.0</_><_>0 19 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 1 6 5 -1.0</_><_>18 1 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 7 15 3 -1.0</_><_>6 7 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 15 9 3 -1.0</_><_>7 16 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 15 5 6 -1.0</_><_>16 17 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 6 2 6 -1.0</_><_>2 8 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 10 10 14 -1.0</_><_>1 10 5 7 2.0</_><_>6 17 5 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 3 3 -1.0</_><_>15 6 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 2 2 22 -1.0</_><_>4 2 1 22 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 19 2 4 -1.0</_><_>6 19 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 6 4 -1.0</_><_>7 0 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 19 3 5 -1.0</_><_>10 19 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 15 6 6 -1.0</_><_>17 17 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 8 10 -1.0</_><_>10 6 4 5 2.0</_><_>14 11 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 8 2 6 -1.0</_><_>4 10 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 16 8 8 -1.0</_><_>0 16 4 4 2.0</_><_>4 20 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 16 4 8 -1.0</_><_>3 16 2 4 2.0</_><_>5 20 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 24 2 -1.0</_><_>0 0 12 1 2.0</_><_>12 1 12 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 2 2 6 -1.0</_><_>10 5 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 14 4 -1.0</_><_>5 4 14 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 13 2 7 -1.0</_><_>12 13 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 9 8 6 -1.0</_><_>4 9 4 3 2.0</_><_>8 12 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 2 12 3 -1.0</_><_>15 2 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 6 16 -1.0</_><_>9 8 6 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 9 16 -1.0</_><_>10 8 9 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 4 2 -1.0</_><_>5 8 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 3 18 8 -1.0</_><_>3 3 9 4 2.0</_><_>12 7 9 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 3 3 8 -1.0</_><_>7 3 1 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 5 6 8 -1.0</_><_>9 5 2 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 2 10 -1.0</_><_>5 5 1 5 2.0</_><_>6 10 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 11 3 4 -1.0</_><_>5 11 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 4 2 6 -1.0</_><_>2 6 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 16 6 4 -1.0</_><_>11 16 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 22 2 2 -1.0</_><_>1 22 1 1 2.0</_><_>2 23 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 10 5 -1.0</_><_>11 5 5 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 16 10 6 -1.0</_><_>13 18 10 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 2 13 -1.0</_><_>11 0 1 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 24 6 -1.0</_><_>0 0 12 3 2.0</_><_>12 3 12 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 6 1 -1.0</_><_>5 0 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 4 4 3 -1.0</_><_>5 5 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 4 3 -1.0</_><_>5 4 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 2 8 -1.0</_><_>10 16 1 4 2.0</_><_>11 20 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 2 10 2 -1.0</_><_>15 2 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 2 12 -1.0</_><_>6 1 1 6 2.0</_><_>7 7 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 2 3 5 -1.0</_><_>11 2 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 20 12 2 -1.0</_><_>6 20 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 2 4 7 -1.0</_><_>13 2 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 4 1 3 -1.0</_><_>16 5 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 3 14 3 -1.0</_><_>3 4 14 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 18 3 6 -1.0</_><_>14 18 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 16 1 3 -1.0</_><_>13 17 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 1 12 14 -1.0</_><_>10 1 6 7 2.0</_><_>16 8 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 6 2 3 -1.0</_><_>12 7 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 11 4 7 -1.0</_><_>7 11 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 3 6 4 -1.0</_><_>6 3 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 12 8 10 -1.0</_><_>12 12 4 5 2.0</_><_>16 17 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 22 6 -1.0</_><_>0 0 11 3 2.0</_><_>11 3 11 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 0 3 11 -1.0</_><_>22 0 1 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 7 3 6 -1.0</_><_>14 7 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 5 2 3 -1.0</_><_>9 5 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 0 3 6 -1.0</_><_>13 0 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 17 3 3 -1.0</_><_>5 18 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 10 3 10 -1.0</_><_>8 15 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 16 3 3 -1.0</_><_>18 17 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 4 4 -1.0</_><_>2 0 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 18 2 3 -1.0</_><_>12 19 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 20 5 3 -1.0</_><_>4 21 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 14 2 2 -1.0</_><_>13 14 1 1 2.0</_><_>14 15 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 9 6 8 -1.0</_><_>5 13 6 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 17 4 2 -1.0</_><_>14 17 2 1 2.0</_><_>16 18 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 12 3 9 -1.0</_><_>11 15 3 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 6 7 10 -1.0</_><_>9 11 7 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 9 1 6 -1.0</_><_>7 12 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 8 10 -1.0</_><_>4 0 4 5 2.0</_><_>8 5 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 2 4 -1.0</_><_>10 15 1 2 2.0</_><_>11 17 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 9 9 -1.0</_><_>9 3 9 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 11 21 2 -1.0</_><_>8 11 7 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 1 6 6 -1.0</_><_>10 1 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 7 4 -1.0</_><_>0 3 7 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 14 12 2 -1.0</_><_>10 14 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 17 12 6 -1.0</_><_>18 17 6 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 11 9 3 -1.0</_><_>15 11 3 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 4 4 13 -1.0</_><_>6 4 2 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 12 4 4 -1.0</_><_>4 14 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 12 10 12 -1.0</_><_>13 12 5 6 2.0</_><_>18 18 5 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 6 3 -1.0</_><_>11 0 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 12 6 -1.0</_><_>5 2 6 3 2.0</_><_>11 5 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 4 4 5 -1.0</_><_>12 4 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 18 1 3 -1.0</_><_>9 19 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 9 4 3 -1.0</_><_>0 10 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 3 10 16 -1.0</_><_>14 3 5 8 2.0</_><_>19 11 5 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 6 3 -1.0</_><_>15 0 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 1 3 13 -1.0</_><_>13 1 1 13 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 11 3 12 -1.0</_><_>5 11 1 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 7 7 3 -1.0</_><_>14 8 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 9 3 3 -1.0</_><_>18 9 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 10 4 14 -1.0</_><_>18 10 2 7 2.0</_><_>20 17 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 9 20 3 -1.0</_><_>0 10 20 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 3 9 -1.0</_><_>10 9 3 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 9 2 4 -1.0</_><_>10 9 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 18 5 3 -1.0</_><_>9 19 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 9 14 14 -1.0</_><_>8 9 7 7 2.0</_><_>15 16 7 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 4 8 1 -1.0</_><_>4 4 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 8 7 2 -1.0</_><_>8 9 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 0 2 10 -1.0</_><_>19 0 1 5 2.0</_><_>20 5 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 19 21 4 -1.0</_><_>8 19 7 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 6 18 -1.0</_><_>10 6 6 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 7 3 6 -1.0</_><_>20 9 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 12 3 1 -1.0</_><_>10 12 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 7 2 2 -1.0</_><_>16 8 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 6 6 3 -1.0</_><_>18 7 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 5 5 12 -1.0</_><_>4 9 5 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 2 3 -1.0</_><_>4 0 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 17 2 4 -1.0</_><_>11 19 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 11 6 3 -1.0</_><_>14 12 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 19 2 2 -1.0</_><_>3 19 1 1 2.0</_><_>4 20 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 3 3 3 -1.0</_><_>14 3 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 8 3 3 -1.0</_><_>15 9 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 14 6 -1.0</_><_>0 2 14 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 6 10 -1.0</_><_>0 0 3 5 2.0</_><_>3 5 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 10 3 6 -1.0</_><_>11 12 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 17 6 6 -1.0</_><_>13 17 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 2 2 -1.0</_><_>15 0 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 8 3 -1.0</_><_>13 1 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 1 4 11 -1.0</_><_>14 1 2 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 3 2 -1.0</_><_>10 11 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 3 2 -1.0</_><_>12 7 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 6 7 -1.0</_><_>12 15 2 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 7 10 12 -1.0</_><_>8 7 5 6 2.0</_><_>13 13 5 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 21 20 2 -1.0</_><_>1 21 10 1 2.0</_><_>11 22 10 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 11 6 6 -1.0</_><_>16 14 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 7 1 12 -1.0</_><_>9 13 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 20 2 2 -1.0</_><_>20 20 1 1 2.0</_><_>21 21 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 2 3 4 -1.0</_><_>9 2 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 10 4 6 -1.0</_><_>18 12 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 2 6 2 -1.0</_><_>12 2 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 16 2 6 -1.0</_><_>11 16 1 3 2.0</_><_>12 19 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 8 19 -1.0</_><_>4 2 4 19 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 17 5 2 -1.0</_><_>17 18 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 4 2 3 -1.0</_><_>15 5 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 4 10 14 -1.0</_><_>4 4 5 7 2.0</_><_>9 11 5 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 20 14 -1.0</_><_>0 2 10 7 2.0</_><_>10 9 10 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 14 3 3 -1.0</_><_>11 15 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 8 5 2 -1.0</_><_>15 9 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 21 8 3 -1.0</_><_>15 22 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 21 3 3 -1.0</_><_>8 21 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 21 5 3 -1.0</_><_>3 22 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 10 19 3 -1.0</_><_>3 11 19 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 6 10 2 -1.0</_><_>13 6 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 5 6 6 -1.0</_><_>14 5 3 3 2.0</_><_>17 8 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 16 4 6 -1.0</_><_>5 16 2 3 2.0</_><_>7 19 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 9 4 14 -1.0</_><_>16 9 2 7 2.0</_><_>18 16 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 3 2 6 -1.0</_><_>16 3 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 15 4 6 -1.0</_><_>7 18 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 5 7 9 -1.0</_><_>12 8 7 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 4 7 18 -1.0</_><_>11 10 7 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 15 9 8 -1.0</_><_>8 15 3 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 11 2 6 -1.0</_><_>11 14 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 7 18 -1.0</_><_>9 9 7 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 18 4 6 -1.0</_><_>10 20 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 0 8 3 -1.0</_><_>20 0 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 21 9 3 -1.0</_><_>8 22 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 18 10 3 -1.0</_><_>1 19 10 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 12 6 2 -1.0</_><_>14 12 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 1 6 2 -1.0</_><_>5 1 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 12 19 3 -1.0</_><_>1 13 19 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 9 20 14 -1.0</_><_>11 9 10 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 1 10 3 -1.0</_><_>19 1 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 3 12 -1.0</_><_>6 10 3 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 3 6 12 -1.0</_><_>12 3 3 6 2.0</_><_>15 9 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 18 9 6 -1.0</_><_>7 20 9 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 8 3 -1.0</_><_>4 2 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 5 2 4 -1.0</_><_>13 5 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 3 9 6 -1.0</_><_>10 6 9 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 9 8 14 -1.0</_><_>3 9 4 7 2.0</_><_>7 16 4 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 12 4 12 -1.0</_><_>15 12 2 6 2.0</_><_>17 18 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 11 2 3 -1.0</_><_>11 12 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 8 5 16 -1.0</_><_>12 16 5 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 2 2 -1.0</_><_>7 0 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 2 14 -1.0</_><_>5 10 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 4 5 -1.0</_><_>12 5 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 3 8 -1.0</_><_>11 5 1 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 1 6 18 -1.0</_><_>21 1 3 18 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 12 8 4 -1.0</_><_>16 14 8 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 4 14 -1.0</_><_>22 0 2 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 14 2 8 -1.0</_><_>11 18 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 15 6 8 -1.0</_><_>2 15 3 4 2.0</_><_>5 19 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 9 8 3 -1.0</_><_>8 10 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 4 17 -1.0</_><_>2 0 2 17 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 4 17 -1.0</_><_>2 0 2 17 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 7 4 6 -1.0</_><_>16 7 2 3 2.0</_><_>18 10 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 5 2 10 -1.0</_><_>17 5 1 5 2.0</_><_>18 10 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 4 14 14 -1.0</_><_>4 4 7 7 2.0</_><_>11 11 7 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 10 14 3 -1.0</_><_>7 11 14 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 15 6 4 -1.0</_><_>5 15 3 2 2.0</_><_>8 17 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 4 6 -1.0</_><_>10 16 2 3 2.0</_><_>12 19 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 16 4 7 -1.0</_><_>11 16 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 13 6 11 -1.0</_><_>12 13 3 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 8 15 1 -1.0</_><_>9 8 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 19 3 5 -1.0</_><_>11 19 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 18 3 4 -1.0</_><_>12 18 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 4 20 14 -1.0</_><_>1 4 10 7 2.0</_><_>11 11 10 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 11 3 2 -1.0</_><_>12 11 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 4 4 -1.0</_><_>14 0 2 2 2.0</_><_>16 2 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 4 3 4 -1.0</_><_>8 4 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 1 3 6 -1.0</_><_>20 3 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 5 5 9 -1.0</_><_>14 8 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 8 3 3 -1.0</_><_>12 9 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 3 6 -1.0</_><_>12 6 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 9 15 1 -1.0</_><_>7 9 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 9 10 3 -1.0</_><_>12 10 10 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 14 7 3 -1.0</_><_>9 15 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 13 10 9 -1.0</_><_>2 16 10 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 5 10 10 -1.0</_><_>7 10 10 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 6 16 -1.0</_><_>9 9 6 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 13 4 -1.0</_><_>5 4 13 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 18 7 3 -1.0</_><_>9 19 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 17 6 -1.0</_><_>7 2 17 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 4 21 -1.0</_><_>4 0 2 21 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 2 12 -1.0</_><_>4 0 1 6 2.0</_><_>5 6 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 16 24 -1.0</_><_>11 0 8 24 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 8 11 -1.0</_><_>14 5 4 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 2 3 -1.0</_><_>6 6 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 7 7 2 -1.0</_><_>4 8 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 10 3 -1.0</_><_>1 1 10 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 12 14 -1.0</_><_>6 6 6 7 2.0</_><_>12 13 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 5 3 -1.0</_><_>10 9 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 17 3 3 -1.0</_><_>17 18 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 14 3 3 -1.0</_><_>10 15 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 12 1 -1.0</_><_>11 2 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 19 4 4 -1.0</_><_>7 19 2 2 2.0</_><_>9 21 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 17 6 6 -1.0</_><_>4 17 3 3 2.0</_><_>7 20 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 4 3 -1.0</_><_>5 7 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 5 2 3 -1.0</_><_>17 5 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 14 5 -1.0</_><_>11 0 7 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 3 4 -1.0</_><_>11 15 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 6 6 5 -1.0</_><_>10 6 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 12 16 4 -1.0</_><_>3 12 8 2 2.0</_><_>11 14 8 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 5 8 6 -1.0</_><_>2 7 8 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 6 3 -1.0</_><_>11 0 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 3 5 -1.0</_><_>15 0 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 13 7 3 -1.0</_><_>8 14 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 5 6 9 -1.0</_><_>14 8 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 11 2 -1.0</_><_>0 2 11 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 2 2 8 -1.0</_><_>11 2 1 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 14 2 3 -1.0</_><_>10 15 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 14 4 8 -1.0</_><_>11 14 2 4 2.0</_><_>13 18 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 0 2 6 -1.0</_><_>22 2 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 13 2 10 -1.0</_><_>10 18 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 15 2 8 -1.0</_><_>13 19 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 3 7 -1.0</_><_>9 0 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 14 8 10 -1.0</_><_>16 14 4 5 2.0</_><_>20 19 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 13 2 3 -1.0</_><_>11 14 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 13 8 10 -1.0</_><_>15 13 4 5 2.0</_><_>19 18 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 14 6 10 -1.0</_><_>14 14 3 5 2.0</_><_>17 19 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 13 8 3 -1.0</_><_>14 14 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 4 6 -1.0</_><_>0 3 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 6 2 -1.0</_><_>3 1 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 17 4 2 -1.0</_><_>15 17 2 1 2.0</_><_>17 18 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 6 3 3 -1.0</_><_>9 7 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 5 4 12 -1.0</_><_>15 11 4 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 8 15 4 -1.0</_><_>12 8 5 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 9 6 11 -1.0</_><_>21 9 3 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 12 9 12 -1.0</_><_>13 16 9 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 8 3 6 -1.0</_><_>1 10 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 18 4 3 -1.0</_><_>10 19 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 21 8 3 -1.0</_><_>15 22 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 4 2 6 -1.0</_><_>0 6 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 5 6 3 -1.0</_><_>4 6 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 1 3 14 -1.0</_><_>5 1 1 14 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 8 3 8 -1.0</_><_>15 12 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 5 7 16 -1.0</_><_>8 13 7 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 2 2 7 -1.0</_><_>10 2 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 3 12 -1.0</_><_>7 1 1 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 10 8 7 -1.0</_><_>20 10 4 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 0 6 14 -1.0</_><_>12 0 3 7 2.0</_><_>15 7 3 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 4 20 -1.0</_><_>9 4 2 10 2.0</_><_>11 14 2 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 12 3 4 -1.0</_><_>15 14 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 14 6 4 -1.0</_><_>4 14 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 5 6 9 -1.0</_><_>4 8 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 12 4 6 -1.0</_><_>4 14 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 11 4 8 -1.0</_><_>6 11 2 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 1 6 2 -1.0</_><_>10 1 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 11 2 6 -1.0</_><_>9 14 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 6 17 -1.0</_><_>2 0 2 17 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 12 9 9 -1.0</_><_>4 15 9 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 12 7 3 -1.0</_><_>0 13 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 8 3 3 -1.0</_><_>12 8 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 3 6 -1.0</_><_>11 7 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 17 3 6 -1.0</_><_>10 17 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 3 2 6 -1.0</_><_>2 3 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 6 2 -1.0</_><_>13 0 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 8 4 3 -1.0</_><_>5 9 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 9 18 15 -1.0</_><_>12 9 9 15 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 1 8 1 -1.0</_><_>12 1 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 1 20 6 -1.0</_><_>2 1 10 3 2.0</_><_>12 4 10 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 8 24 -1.0</_><_>0 8 8 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 2 2 4 -1.0</_><_>23 2 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 3 5 2 -1.0</_><_>15 4 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 2 12 9 -1.0</_><_>10 2 4 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 17 1 3 -1.0</_><_>12 18 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 3 7 -1.0</_><_>12 0 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 5 4 10 -1.0</_><_>20 10 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 6 2 -1.0</_><_>8 0 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 17 1 3 -1.0</_><_>10 18 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 17 3 4 -1.0</_><_>10 17 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 24 18 -1.0</_><_>0 6 24 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 3 2 -1.0</_><_>11 8 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 3 5 18 -1.0</_><_>18 9 5 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 10 8 -1.0</_><_>14 0 5 4 2.0</_><_>19 4 5 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 8 5 3 -1.0</_><_>15 9 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 17 3 3 -1.0</_><_>5 18 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 21 21 2 -1.0</_><_>8 21 7 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 2 7 4 -1.0</_><_>17 4 7 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 11 6 -1.0</_><_>8 3 11 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 13 2 -1.0</_><_>11 1 13 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 2 12 -1.0</_><_>18 0 1 6 2.0</_><_>19 6 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 9 6 4 -1.0</_><_>13 9 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 3 17 -1.0</_><_>6 6 1 17 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 15 3 3 -1.0</_><_>12 16 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 18 18 4 -1.0</_><_>3 18 9 2 2.0</_><_>12 20 9 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 3 9 21 -1.0</_><_>10 10 9 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 11 12 2 -1.0</_><_>9 11 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 14 2 6 -1.0</_><_>11 17 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 9 15 2 -1.0</_><_>7 9 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 17 2 4 -1.0</_><_>6 17 1 2 2.0</_><_>7 19 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 7 9 -1.0</_><_>5 8 7 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 9 6 8 -1.0</_><_>7 9 3 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 8 10 6 -1.0</_><_>5 11 10 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 14 9 6 -1.0</_><_>0 16 9 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 10 9 5 -1.0</_><_>6 10 3 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 3 2 5 -1.0</_><_>9 3 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 4 3 -1.0</_><_>10 8 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 2 9 -1.0</_><_>6 9 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 3 3 -1.0</_><_>10 8 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 21 2 2 -1.0</_><_>17 21 1 1 2.0</_><_>18 22 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 6 9 -1.0</_><_>5 9 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 10 5 10 -1.0</_><_>5 15 5 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 13 10 6 -1.0</_><_>6 13 5 3 2.0</_><_>11 16 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 5 20 14 -1.0</_><_>3 5 10 7 2.0</_><_>13 12 10 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 3 8 -1.0</_><_>7 0 1 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 10 1 9 -1.0</_><_>14 13 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 12 4 3 -1.0</_><_>0 13 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 14 1 3 -1.0</_><_>13 15 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 6 6 -1.0</_><_>10 5 3 3 2.0</_><_>13 8 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 1 2 12 -1.0</_><_>23 1 1 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 1 4 18 -1.0</_><_>10 1 2 9 2.0</_><_>12 10 2 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 7 4 8 -1.0</_><_>3 7 2 4 2.0</_><_>5 11 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 6 3 -1.0</_><_>21 0 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 9 6 4 -1.0</_><_>9 9 3 2 2.0</_><_>12 11 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 5 3 -1.0</_><_>9 5 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 16 4 3 -1.0</_><_>9 17 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 5 4 4 -1.0</_><_>0 7 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 2 3 -1.0</_><_>10 9 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 13 5 3 -1.0</_><_>9 14 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 15 9 9 -1.0</_><_>1 18 9 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 3 2 -1.0</_><_>10 10 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 2 2 -1.0</_><_>4 6 1 1 2.0</_><_>5 7 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 7 5 6 -1.0</_><_>19 9 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 3 5 -1.0</_><_>11 16 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 7 4 6 -1.0</_><_>13 7 2 3 2.0</_><_>15 10 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 12 2 2 -1.0</_><_>14 12 1 1 2.0</_><_>15 13 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 2 12 -1.0</_><_>5 0 1 6 2.0</_><_>6 6 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 6 2 12 -1.0</_><_>20 6 1 6 2.0</_><_>21 12 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 12 21 -1.0</_><_>4 3 4 21 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 17 9 6 -1.0</_><_>4 19 9 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 2 2 -1.0</_><_>12 7 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 4 6 9 -1.0</_><_>9 4 2 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 8 18 4 -1.0</_><_>7 8 6 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 9 3 3 -1.0</_><_>17 9 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 22 2 2 -1.0</_><_>5 22 1 1 2.0</_><_>6 23 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 12 6 10 -1.0</_><_>3 12 3 5 2.0</_><_>6 17 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 14 16 2 -1.0</_><_>4 14 8 1 2.0</_><_>12 15 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 22 4 2 -1.0</_><_>18 23 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 20 3 3 -1.0</_><_>13 20 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 21 6 2 -1.0</_><_>9 21 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 17 4 4 -1.0</_><_>6 17 2 2 2.0</_><_>8 19 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 15 2 2 -1.0</_><_>9 15 1 1 2.0</_><_>10 16 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 13 5 3 -1.0</_><_>18 14 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 1 4 6 -1.0</_><_>20 3 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 2 4 14 -1.0</_><_>13 2 2 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 7 8 4 -1.0</_><_>13 9 8 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 7 8 12 -1.0</_><_>7 7 4 6 2.0</_><_>11 13 4 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 8 10 12 -1.0</_><_>7 8 5 6 2.0</_><_>12 14 5 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 2 15 -1.0</_><_>12 5 1 15 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 10 15 2 -1.0</_><_>7 10 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 2 2 6 -1.0</_><_>12 5 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 17 6 6 -1.0</_><_>5 17 3 3 2.0</_><_>8 20 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 5 8 -1.0</_><_>11 4 5 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 18 8 6 -1.0</_><_>4 18 4 3 2.0</_><_>8 21 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 2 3 -1.0</_><_>10 6 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 3 12 19 -1.0</_><_>10 3 4 19 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 1 4 6 -1.0</_><_>18 3 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 7 6 -1.0</_><_>14 8 7 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 2 7 6 -1.0</_><_>13 4 7 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 4 6 18 -1.0</_><_>17 10 6 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 20 18 2 -1.0</_><_>2 20 9 1 2.0</_><_>11 21 9 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 3 7 -1.0</_><_>14 0 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 3 4 6 -1.0</_><_>2 5 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 16 6 8 -1.0</_><_>0 16 3 4 2.0</_><_>3 20 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 4 14 3 -1.0</_><_>4 5 14 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 18 18 3 -1.0</_><_>6 18 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 2 3 5 -1.0</_><_>11 2 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 19 4 3 -1.0</_><_>11 20 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 19 12 4 -1.0</_><_>14 19 6 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 9 6 3 -1.0</_><_>3 10 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 1 1 12 -1.0</_><_>11 7 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 5 1 12 -1.0</_><_>4 11 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 15 3 2 -1.0</_><_>1 16 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 2 2 12 -1.0</_><_>17 2 1 6 2.0</_><_>18 8 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 4 1 3 -1.0</_><_>15 5 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 12 3 1 -1.0</_><_>13 12 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 20 15 1 -1.0</_><_>10 20 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 9 4 -1.0</_><_>3 0 3 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 5 6 2 -1.0</_><_>15 5 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 2 2 2 -1.0</_><_>9 2 1 1 2.0</_><_>10 3 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 8 3 1 -1.0</_><_>12 8 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 11 1 6 -1.0</_><_>3 13 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 10 6 2 -1.0</_><_>17 10 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 9 16 15 -1.0</_><_>7 14 16 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 18 8 6 -1.0</_><_>1 18 4 3 2.0</_><_>5 21 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 10 4 -1.0</_><_>5 0 5 2 2.0</_><_>10 2 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 4 4 6 -1.0</_><_>20 6 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 16 3 2 -1.0</_><_>12 17 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 17 2 2 -1.0</_><_>14 17 1 1 2.0</_><_>15 18 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 6 2 -1.0</_><_>9 2 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 4 3 2 -1.0</_><_>5 5 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 0 8 3 -1.0</_><_>20 0 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 8 10 1 -1.0</_><_>13 8 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 10 3 4 -1.0</_><_>20 10 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 10 6 3 -1.0</_><_>21 10 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 15 2 6 -1.0</_><_>17 17 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 9 22 4 -1.0</_><_>12 9 11 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 2 4 18 -1.0</_><_>6 2 2 18 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 2 6 -1.0</_><_>11 6 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 6 22 -1.0</_><_>9 1 3 11 2.0</_><_>12 12 3 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 2 8 -1.0</_><_>5 5 1 4 2.0</_><_>6 9 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 2 2 -1.0</_><_>6 7 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 1 12 -1.0</_><_>14 12 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 10 3 2 -1.0</_><_>6 10 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 6 4 3 -1.0</_><_>10 6 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 10 9 -1.0</_><_>10 9 10 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 9 8 8 -1.0</_><_>4 13 8 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 5 3 -1.0</_><_>9 6 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 13 2 8 -1.0</_><_>11 13 1 4 2.0</_><_>12 17 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 1 2 8 -1.0</_><_>5 1 1 4 2.0</_><_>6 5 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 10 6 5 -1.0</_><_>7 10 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 9 2 6 -1.0</_><_>2 11 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 9 7 3 -1.0</_><_>9 10 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 14 6 10 -1.0</_><_>17 14 3 5 2.0</_><_>20 19 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 3 3 6 -1.0</_><_>18 5 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 0 2 1 -1.0</_><_>17 0 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 19 2 2 -1.0</_><_>21 19 1 1 2.0</_><_>22 20 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 20 4 2 -1.0</_><_>10 21 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 0 3 24 -1.0</_><_>18 0 1 24 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 12 8 12 -1.0</_><_>2 18 8 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 4 6 -1.0</_><_>13 5 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 22 4 2 -1.0</_><_>9 23 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 9 3 3 -1.0</_><_>16 9 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 4 5 3 -1.0</_><_>14 5 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 14 6 3 -1.0</_><_>9 14 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 5 3 -1.0</_><_>10 10 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 15 3 2 -1.0</_><_>10 15 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 12 4 3 -1.0</_><_>10 13 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 5 12 6 -1.0</_><_>4 5 6 3 2.0</_><_>10 8 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 3 14 -1.0</_><_>11 7 1 14 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 10 6 12 -1.0</_><_>4 16 6 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 18 4 6 -1.0</_><_>11 18 2 3 2.0</_><_>13 21 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 17 2 2 -1.0</_><_>3 17 1 1 2.0</_><_>4 18 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 22 12 -1.0</_><_>1 6 22 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 12 4 3 -1.0</_><_>10 13 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 17 5 2 -1.0</_><_>17 18 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 12 8 3 -1.0</_><_>2 13 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 4 10 -1.0</_><_>2 0 2 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 6 1 -1.0</_><_>12 0 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 10 4 -1.0</_><_>10 12 10 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 1 14 6 -1.0</_><_>4 1 7 3 2.0</_><_>11 4 7 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 2 6 -1.0</_><_>10 7 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 9 6 -1.0</_><_>13 2 9 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 16 6 8 -1.0</_><_>18 16 3 4 2.0</_><_>21 20 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 4 10 9 -1.0</_><_>1 7 10 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 4 3 3 -1.0</_><_>17 4 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 8 2 -1.0</_><_>10 1 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 15 4 3 -1.0</_><_>8 16 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 12 1 6 -1.0</_><_>19 14 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 18 16 6 -1.0</_><_>6 21 16 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 8 16 -1.0</_><_>9 12 8 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 6 9 13 -1.0</_><_>18 6 3 13 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 5 6 14 -1.0</_><_>19 5 3 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 11 9 3 -1.0</_><_>17 11 3 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 2 8 -1.0</_><_>5 6 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 13 6 3 -1.0</_><_>3 14 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 8 15 3 -1.0</_><_>12 8 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 4 9 -1.0</_><_>15 0 2 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 10 10 2 -1.0</_><_>13 10 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 2 12 -1.0</_><_>5 3 1 6 2.0</_><_>6 9 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 14 4 8 -1.0</_><_>10 14 2 4 2.0</_><_>12 18 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 7 9 2 -1.0</_><_>7 8 9 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 12 6 8 -1.0</_><_>4 12 3 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 6 4 10 -1.0</_><_>3 6 2 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 14 9 -1.0</_><_>6 4 14 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 15 2 3 -1.0</_><_>9 16 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 9 21 4 -1.0</_><_>10 9 7 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 10 3 3 -1.0</_><_>13 10 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 3 3 -1.0</_><_>10 7 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 4 8 -1.0</_><_>10 16 2 4 2.0</_><_>12 20 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 12 3 -1.0</_><_>12 6 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 12 6 2 -1.0</_><_>9 12 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 2 4 16 -1.0</_><_>9 2 2 8 2.0</_><_>11 10 2 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 4 4 -1.0</_><_>11 5 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 6 3 7 -1.0</_><_>8 6 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 6 5 3 -1.0</_><_>15 7 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 18 5 3 -1.0</_><_>15 19 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 2 5 -1.0</_><_>21 0 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 11 9 5 -1.0</_><_>16 11 3 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 21 9 3 -1.0</_><_>8 22 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 5 4 3 -1.0</_><_>14 6 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 7 7 2 -1.0</_><_>12 8 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 19 10 4 -1.0</_><_>3 19 5 2 2.0</_><_>8 21 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 16 3 8 -1.0</_><_>11 20 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 2 11 -1.0</_><_>9 0 1 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 2 21 18 -1.0</_><_>8 2 7 18 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 14 6 3 -1.0</_><_>3 15 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 15 6 1 -1.0</_><_>15 15 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 7 6 6 -1.0</_><_>10 7 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 21 6 3 -1.0</_><_>13 21 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 1 2 10 -1.0</_><_>17 1 1 5 2.0</_><_>18 6 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 11 6 12 -1.0</_><_>14 11 3 6 2.0</_><_>17 17 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 12 3 12 -1.0</_><_>5 12 1 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 18 2 2 -1.0</_><_>13 18 1 1 2.0</_><_>14 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 18 2 2 -1.0</_><_>13 18 1 1 2.0</_><_>14 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 14 1 8 -1.0</_><_>15 18 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 3 14 20 -1.0</_><_>15 3 7 20 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 16 3 5 -1.0</_><_>9 16 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 16 2 3 -1.0</_><_>13 17 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 4 4 -1.0</_><_>13 0 2 2 2.0</_><_>15 2 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 21 3 3 -1.0</_><_>15 21 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 7 8 -1.0</_><_>5 10 7 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 7 8 10 -1.0</_><_>9 7 4 5 2.0</_><_>13 12 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 8 18 5 -1.0</_><_>9 8 6 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 6 4 17 -1.0</_><_>22 6 2 17 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 20 5 3 -1.0</_><_>9 21 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 20 3 3 -1.0</_><_>10 21 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 13 2 3 -1.0</_><_>18 14 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 14 4 -1.0</_><_>7 0 7 2 2.0</_><_>14 2 7 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 4 6 6 -1.0</_><_>10 4 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 6 1 -1.0</_><_>10 0 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 1 4 23 -1.0</_><_>22 1 2 23 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 10 6 -1.0</_><_>9 5 5 3 2.0</_><_>14 8 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 10 9 10 -1.0</_><_>3 10 3 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 11 4 6 -1.0</_><_>22 11 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 16 1 6 -1.0</_><_>4 18 1 2 3.0</_></rects><tilted>0</tilted></_>
</features>
</cascade>
</opencv_storage>
