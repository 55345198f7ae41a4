package dev.arbitro.game.poker.showdown;

import static dev.arbitro.game.poker.showdown.ShowdownWords.WORDS;

import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.showdown.Award;
import dev.arbitro.game.poker.rules.showdown.Contest;
import dev.arbitro.game.poker.rules.showdown.Pot;
import dev.arbitro.game.poker.rules.showdown.Settlement;
import dev.arbitro.game.poker.rules.showdown.Showdown;
import dev.arbitro.game.poker.wording.PlayerNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The chips of a showdown: what each player collects, then each pot with who could win it and who did. */
final class PotLines {

    private final Showdown showdown;
    private final Settlement settlement;
    private final Reasons reasons;
    private final PlayerNames players;

    PotLines(Showdown showdown, Settlement settlement, Reasons reasons, PlayerNames players) {
        this.showdown = showdown;
        this.settlement = settlement;
        this.reasons = reasons;
        this.players = players;
    }

    List<Text> lines() {
        List<Text> lines = new ArrayList<>();
        List<Pot> pots = settlement.pots();
        if (pots.size() != 1
                || settlement.uncalled().isPresent()
                || pots.get(0).contest().splitsHighAndLow()) {
            lines.add(payouts());
        }
        for (int number = 0; number < pots.size(); number++) {
            lines.add(pot(number));
        }
        settlement
                .uncalled()
                .ifPresent(back -> lines.add(WORDS.say("pot.uncalled", back.chips(), players.of(back.player()))));
        if (pots.stream().anyMatch(pot -> pot.contest().splitsHighAndLow() && pot.chips() % 2 == 1)) {
            lines.add(WORDS.say("pot.odd.half"));
        }
        if (pots.stream().anyMatch(pot -> isUneven(pot.highAwards()) || isUneven(pot.lowAwards()))) {
            lines.add(WORDS.say("pot.odd"));
        }
        return lines;
    }

    private Text payouts() {
        List<Award> payouts = showdown.players().stream()
                .map(player -> new Award(player, settlement.payout(player)))
                .filter(award -> award.chips() > 0)
                .toList();
        return payouts.isEmpty() ? WORDS.say("pot.empty") : WORDS.say("pot.payouts", awards(payouts));
    }

    private Text pot(int number) {
        Pot pot = settlement.pots().get(number);
        Contest contest = pot.contest();
        Text name = number > 0
                ? WORDS.say(settlement.pots().size() == 2 ? "pot.side" : "pot.side.numbered", number)
                : WORDS.say(settlement.pots().size() == 1 ? "pot.only" : "pot.main");
        if (contest.entrants().size() == 1) {
            return WORDS.say("pot.alone", name, pot.chips(), players.of(contest.entrants()));
        }
        Text takers = contest.splitsHighAndLow()
                ? WORDS.say("pot.halves", awards(pot.highAwards()), awards(pot.lowAwards()))
                : awards(pot.highAwards());
        Text line = WORDS.say("pot.line", name, pot.chips(), players.of(contest.entrants()), takers);
        return number == 0
                ? line
                : Text.join(
                        " ",
                        Stream.concat(
                                        Stream.of(line),
                                        differences(
                                                contest,
                                                settlement
                                                        .pots()
                                                        .get(number - 1)
                                                        .contest()))
                                .toList());
    }

    /** A side pot needs explaining only where it goes otherwise than the pot before. */
    private Stream<Text> differences(Contest contest, Contest before) {
        Optional<Text> high =
                contest.winners().equals(before.winners()) ? Optional.empty() : reasons.decidingFactor(contest);
        boolean lowIsGone =
                contest.lowWinners().isEmpty() && !before.lowWinners().isEmpty();
        return Stream.concat(high.stream(), lowIsGone ? Stream.of(WORDS.say("pot.no-low")) : Stream.empty());
    }

    private Text awards(List<Award> awards) {
        return Text.join(
                ", ",
                awards.stream()
                        .map(award -> WORDS.say("pot.award", award.chips(), players.of(award.player())))
                        .toList());
    }

    private static boolean isUneven(List<Award> awards) {
        return awards.stream().anyMatch(award -> award.chips() != awards.get(0).chips());
    }
}
