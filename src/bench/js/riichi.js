// Times majiang-core on the hands of MahjongBenchmark, which Corpus writes as batch lines.
// Hands are parsed beforehand. Each sum is there to be compared with what `arbitro batch` makes of the same file.
'use strict'
const fs = require('fs')
const { Shoupai, Util, rule } = require('@kobalab/majiang-core')

// No double yakuman, which makes its defaults the tenhou rules.
const RULE = rule({ 'ダブル役満あり': false })
const wordsOf = file => fs.readFileSync(file, 'utf8').trim().split('\n').map(line => line.split(' ').slice(1))

// majiang-core writes the suit first, and marks a called tile with the side that it came from.
const suitFirst = text => text.replace(/(\d+)([mpsz])/g, '$2$1')
const tiles = text => [...text.matchAll(/(\d+)([mpsz])/g)].flatMap(([, ranks, suit]) => [...ranks].map(r => suit + r))

function meld(word) {
  const [call, text] = word.split(':')
  return Shoupai.valid_mianzi(suitFirst(text) + (call === 'ankan' ? '' : '-'))
}

function win(words) {
  const value = key => words.find(word => word.startsWith(key))?.slice(key.length)
  const melds = words.filter(word => /^(chi|pon|kan|ankan):/.test(word)).map(meld)
  const hand = Shoupai.fromString([suitFirst(words[0]), ...melds].join(','))
  const tile = suitFirst(value('+'))
  const tsumo = words.includes('tsumo')
  const param = Util.hule_param({
    rule: RULE,
    menfeng: 'ESWN'.indexOf(value('seat:')),
    zhuangfeng: 'ESWN'.indexOf(value('round:')),
    lizhi: words.includes('riichi') ? 1 : 0,
    yifa: words.includes('ippatsu'),
    baopai: tiles(value('dora:')),
    fubaopai: value('ura:') && tiles(value('ura:')),
  })
  return { hand: tsumo ? hand.zimo(tile) : hand, discard: tsumo ? null : tile + '=', param }
}

function time(name, hands, judge) {
  let fastest = Infinity, sum
  for (const end = performance.now() + 4000; performance.now() < end;) {
    const start = performance.now()
    sum = 0
    for (const hand of hands) sum += judge(hand)
    fastest = Math.min(fastest, performance.now() - start)
  }
  console.log(`${name}: ${Math.round(1000 * hands.length / fastest)} hands a second in the fastest pass; sum ${sum}`)
}

time('score', wordsOf('target/riichi.txt').map(win), ({ hand, discard, param }) => Util.hule(hand, discard, param).defen)
time('shanten', wordsOf('target/waits.txt').map(([text]) => Shoupai.fromString(suitFirst(text))), Util.xiangting)
