package dev.arbitro.game.poker.odds;

import static dev.arbitro.game.poker.odds.OddsWords.WORDS;

import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.odds.CurrentLead;
import dev.arbitro.game.poker.rules.odds.Deal;
import dev.arbitro.game.poker.rules.odds.RunnerRunner;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.rules.showdown.ShownHand;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.HandNames;
import dev.arbitro.game.poker.wording.PlayerNames;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Who leads on the flop or the turn, and what each of the others needs, the likeliest to get it first. */
record LeadLines(Deal deal, Equities equities, PlayerNames players) {

    List<Text> lines() {
        CurrentLead lead = CurrentLead.of(deal);
        Text now = players.say(
                WORDS,
                deal.rules().variant().hasLow() ? "odds.now.split" : "odds.now",
                ShownHand.players(lead.leaders()),
                CardNames.of(deal.board()),
                HandNames.in(deal.rules()).inSentence(lead.leaders().get(0).hand()));
        Stream<Text> needs = lead.trailing().stream()
                .sorted(Comparator.comparingLong(outs -> -shares(outs.player())))
                .map(this::needs);
        return Stream.concat(Stream.of(now), needs).map(players::sentence).toList();
    }

    private Text needs(CurrentLead.Outs outs) {
        Text ahead = outs.ahead().isEmpty()
                ? withoutOuts(outs.player())
                : players.say(WORDS, "outs.ahead", outs.player(), outs.ahead().size(), CardNames.of(outs.ahead()));
        return outs.level().isEmpty() ? ahead : WORDS.say("outs.level", ahead, CardNames.of(outs.level()));
    }

    private Text withoutOuts(Player player) {
        if (shares(player) == 0) {
            return players.say(WORDS, "outs.dead", player);
        }
        Optional<RunnerRunner> running = deal.cardsToCome() == 2 ? RunnerRunner.of(deal, player) : Optional.empty();
        return running.map(two -> players.say(
                        WORDS, two.onlySplits() ? "outs.running.split" : "outs.running", player, kinds(two)))
                .orElseGet(() -> players.say(WORDS, "outs.none", player));
    }

    /** A straight flush is a flush too, so it is named only where no plain flush would do. */
    private Text kinds(RunnerRunner running) {
        boolean flushWillDo = running.hands().contains(Category.FLUSH);
        Stream<String> high = running.hands().stream()
                .filter(category ->
                        !flushWillDo || (category != Category.STRAIGHT_FLUSH && category != Category.ROYAL_FLUSH))
                .map(category -> category == Category.HIGH_CARD ? "outs.high-card" : "kind." + Ids.of(category));
        Stream<String> low = running.makesLow() ? Stream.of("outs.low") : Stream.empty();
        return Text.or(Stream.concat(high, low).map(WORDS::say).toList());
    }

    private long shares(Player player) {
        return equities.chance(player).shares();
    }
}
