introduction = 尼姆数就是可以拿来计算的尼姆堆。
parts = 试一试
mex = mex
build = 构造
tables = 运算表
calculator = 计算器
games = 游戏
mex-title = mex 就是缺少的最小的数
mex-set = 点一个数，把它放进集合或拿出来
mex-is = mex { $set } = **{ $mex }**
mex-task = 你能点两下让 mex 变成 5 吗？能点一下让它变成 0 吗？哪些数对结果没有影响？
build-title = 从无到有构造尼姆数
next-step = 下一步
start-again = 重新开始
build-nothing = 有两种工具：把已有的两个尼姆数相加；如果加不出新的数，就取所有数的 mex。
build-zero = 你还什么都没有，而空集的 mex 是 **0**。
build-mex = 已有的数加不出新的数了，所以取 mex：**{ $nimber }**。
build-sum = { $a } ⊕ { $b } 是新的数，它是 **{ $sum }**。
build-last = { $a } ⊕ { $b } 是 **{ $sum }**。哪些尼姆数是靠 mex 得到的？下一个会是几？
tables-title = 点一个格子，或用方向键选择
table = 运算表
addition = 加法 ⊕
multiplication = 乘法 ⊗
show = 显示
one-cell = 一个格子
identity = 单位元
inverses = 逆元
sum-is-mex = **{ $a } ⊕ { $b } = { $sum }**，也就是上方和左侧标出的格子 { $set } 的 mex。用二进制看，就是不进位的加法。
product-is = **{ $a } ⊗ { $b } = { $product }**，这是让通常的运算律仍然成立的最小值。
product-is-one = **{ $a } ⊗ { $b } = 1**，所以除以 { $a } 就等于乘 { $b }。
sum-identity = 加 **0** 什么都不变，所以它的行和列跟表头一样。
sum-inverses = 对角线上全是 0：**每个尼姆数加上自己都得 0**，所以减法和加法一样。这叫作特征为 2。
product-identity = 乘 **1** 什么都不变，所以它的行和列跟表头一样。
product-inverses = 除了 0 那一行，每行都恰好有一个 **1**。所以 0 以外的尼姆数都能作除数，而且永远用不着分数。
calculator-title = 用尼姆数计算
expression = 可以用 + - * / ^ ( ) sqrt( ) 和 mex( )
mistake-at = 第 { $place } 个字符处：{ $cause }
too-long = 最多只能有 { $most } 个字符。
too-deep = 括号最多只能套 { $most } 层。
too-large = 数必须小于 2^128。
division-by-zero = 这里是 0，而 0 不能作除数。
expected-number = 这里应该是整数、括号、sqrt 或 mex。
expected-operator = 这里应该是 + - * / ^ 中的一个。
expected-opening = 这里应该是左括号。
expected-closing = 少了一个右括号。
unopened-bracket = 这个括号没有对应的左括号。
bad-exponent = 指数必须是一个整数，例如 2^5。
games-title = 每个这样的游戏都是一个尼姆数
game = 可拿个数或八进制码
last-heap = 最大的堆
chosen-heap = 讲解哪一堆
take-preset = 拿 { $amounts } 个
kayles = 凯尔斯游戏
dawson = 道森棋
kayles-rules = 击倒一个木瓶或相邻的两个，一排可能因此断成两段。
dawson-rules = 从一排里拿走一个棋子，连同与它相邻的棋子。
proven = { $period }这已得到证明，阴影部分是一个周期。
unproven = 算到大小为 { $heap } 的堆，还证明不了有周期。把“最大的堆”调大，再往后看看。
chart = 每种堆的格伦迪值。红色标记表示必败的堆。
leave = 留下 { $heaps }
worth = { $heap } 个棋子的堆，值是 **{ $value }**：这是走一步得不到的最小的值。它玩起来就像大小为 { $value } 的尼姆堆。
worth-nothing = { $heap } 个棋子的堆，值是 **0**，因为怎么走都得不到 0。轮到谁，谁就输。
worth-nothing-stuck = { $heap } 个棋子的堆没法再走，所以值是 **0**。轮到谁，谁就输。
must-be = 这里必须是{ $allowed }。
allowed-games = 从 1 到 { $amount } 的个数，例如 1,3,4；或者由 0 到 7 组成、最多 { $digits } 位的八进制码，例如 .77 或 4.72
help =
    把一个尼姆堆看成一个数，就是**尼姆数**。两个尼姆数相加，就是把两堆摆在一起玩。一样多的两堆是必败的，就像一堆也没有，所以 1 ⊕ 1 = 0。
    # mex
    它是英语“minimum excluded”的缩写，指 0、1、2……中不在集合里的最小的数。一个局面的值，是走一步能到达的所有局面的值的 mex。这就是它的**格伦迪值**（也叫 SG 值），值为 0 表示轮到谁谁就输。
    # 乘法
    a ⊗ b 是所有 (x ⊗ b) ⊕ (a ⊗ y) ⊕ (x ⊗ y) 的 mex，其中 x 小于 a，y 小于 b。有了它，就能照常做加减乘除：尼姆数构成一个**域**。
    # 八进制码
    小数点后第 k 位表示拿走 k 个棋子后可以留下什么。可以什么都不留就加 1，可以留一堆就加 2，可以留两堆就加 4。凯尔斯游戏是 .77：拿 1 个或 2 个，三种情况都可以。
    # 周期
    规律可能到很后面才被打破。所以，只有重复的值足够多，能用定理证明它会永远重复下去时，才会给出周期。
play-game = 玩这个游戏
