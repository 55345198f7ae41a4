// Times the plain way to get exact odds from the phe evaluator, on the deals of OddsBenchmark.
// Cards are turned into codes beforehand, and the loop calls phe's fastest entry points and allocates nothing.
'use strict'

const { cardCode } = require('phe')
const evaluate5 = require('phe/lib/evaluator5')
const evaluate7 = require('phe/lib/evaluator7')

const codes = text => text.match(/../g).map(([rank, suit]) => cardCode(rank, suit))
const DECK = [...'23456789TJQKA'].flatMap(rank => [...'shdc'].map(suit => cardCode(rank, suit)))

// In phe the smaller value is the better hand.
const holdem = (hand, a, b, c, d, e) => evaluate7(hand[0], hand[1], a, b, c, d, e)

function omaha(hand, a, b, c, d, e) {
  let best = Infinity
  for (let i = 1; i < hand.length; i++) {
    for (let j = 0; j < i; j++) {
      const x = hand[i], y = hand[j]
      best = Math.min(best,
        evaluate5(x, y, a, b, c), evaluate5(x, y, a, b, d), evaluate5(x, y, a, b, e), evaluate5(x, y, a, c, d),
        evaluate5(x, y, a, c, e), evaluate5(x, y, a, d, e), evaluate5(x, y, b, c, d), evaluate5(x, y, b, c, e),
        evaluate5(x, y, b, d, e), evaluate5(x, y, c, d, e))
    }
  }
  return best
}

function count(value, first, second) {
  const stock = DECK.filter(card => !first.includes(card) && !second.includes(card))
  let wins = 0, losses = 0, ties = 0
  for (let a = 4; a < stock.length; a++)
    for (let b = 3; b < a; b++)
      for (let c = 2; c < b; c++)
        for (let d = 1; d < c; d++)
          for (let e = 0; e < d; e++) {
            const lead = value(second, stock[a], stock[b], stock[c], stock[d], stock[e])
              - value(first, stock[a], stock[b], stock[c], stock[d], stock[e])
            if (lead > 0) wins++
            else if (lead < 0) losses++
            else ties++
          }
  return `${wins + losses + ties} boards, wins ${wins} and ${losses}, ties ${ties}`
}

function time(name, runs, value, first, second) {
  let fastest = Infinity, counts
  for (let run = 0; run < runs; run++) {
    const start = performance.now()
    counts = count(value, codes(first), codes(second))
    fastest = Math.min(fastest, performance.now() - start)
  }
  console.log(`${name} ${first} ${second}: ${fastest.toFixed(0)} ms, the fastest of ${runs} runs; ${counts}`)
}

time('holdem', 8, holdem, 'AsKs', 'QhQd')
time('omaha', 2, omaha, 'AsKsQhJh', 'TdTc9d8c')
