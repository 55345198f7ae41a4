package dev.arbitro.game.poker.showdown;

import static dev.arbitro.game.poker.showdown.ShowdownWords.WORDS;

import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.showdown.Award;
import dev.arbitro.game.poker.rules.showdown.Contest;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.rules.showdown.Pot;
import dev.arbitro.game.poker.rules.showdown.Settlement;
import dev.arbitro.game.poker.rules.showdown.ShownHand;
import dev.arbitro.game.poker.wording.PlayerNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The chips of a showdown: the payouts, the list of pots, and each player's net. */
final class PotLines {
    private final List<Player> table;
    private final Settlement settlement;
    private final Reasons reasons;
    private final PlayerNames players;

    PotLines(Settlement settlement, Reasons reasons, PlayerNames players) {
        this.table = players.table();
        this.settlement = settlement;
        this.reasons = reasons;
        this.players = players;
    }

    /** "+160", "−120" or "0". */
    static Text signed(long chips) {
        String sign = chips > 0 ? "+" : "−";
        return Text.concat(Text.of(chips == 0 ? "" : sign), Text.number(Math.abs(chips)));
    }

    /** The pots are listed only if there are several, and they fit in so many lines. */
    List<Text> brief(int room) {
        List<Text> lines = new ArrayList<>(List.of(payouts()));
        List<Pot> pots = settlement.pots();
        Optional<Text> nets = nets();
        if (pots.size() > 1 && 1 + pots.size() + nets.stream().count() <= room) {
            for (int number = 0; number < pots.size(); number++) {
                lines.add(WORDS.say("pot.brief", name(number), pots.get(number).chips(), takers(pots.get(number))));
            }
        }
        nets.ifPresent(lines::add);
        return lines;
    }

    List<Text> inFull() {
        List<Text> lines = new ArrayList<>(List.of(payouts()));
        List<Pot> pots = settlement.pots();
        if (pots.size() > 1 || pots.stream().anyMatch(pot -> pot.contest().splitsHighAndLow())) {
            IntStream.range(0, pots.size()).mapToObj(this::explained).forEach(lines::add);
        }
        settlement
                .uncalled()
                .ifPresent(back -> lines.add(players.say(WORDS, "pot.uncalled", back.player(), back.chips())));
        if (pots.stream().anyMatch(pot -> pot.contest().splitsHighAndLow() && pot.chips() % 2 == 1)) {
            lines.add(WORDS.say("pot.odd.half"));
        }
        if (pots.stream().anyMatch(pot -> isUneven(pot.highAwards()) || isUneven(pot.lowAwards()))) {
            lines.add(WORDS.say("pot.odd"));
        }
        nets().ifPresent(lines::add);
        return lines;
    }

    private Text payouts() {
        List<Award> payouts = table.stream()
                .map(player -> new Award(player, settlement.winnings(player)))
                .filter(award -> award.chips() > 0)
                .toList();
        return payouts.isEmpty() ? WORDS.say("pot.empty") : WORDS.say("pot.payouts", awards(payouts));
    }

    /** Empty where only the size of the pot is known. */
    private Optional<Text> nets() {
        return table.stream().anyMatch(player -> player.stake() > 0)
                ? Optional.of(WORDS.say(
                        "pot.nets",
                        Text.join(" · ", table.stream().map(this::net).toList())))
                : Optional.empty();
    }

    private Text net(Player player) {
        long back = settlement.returned(player);
        return WORDS.say(
                back > 0 ? "pot.net.back" : "pot.net", players.label(player), signed(settlement.net(player)), back);
    }

    private Text name(int number) {
        int pots = settlement.pots().size();
        return number > 0
                ? WORDS.say(pots == 2 ? "pot.side" : "pot.side.numbered", number)
                : WORDS.say(pots == 1 ? "pot.only" : "pot.main");
    }

    private Text takers(Pot pot) {
        if (pot.contest().splitsHighAndLow()) {
            return WORDS.say("pot.halves", awards(pot.highAwards()), awards(pot.lowAwards()));
        }
        return pot.highAwards().size() == 1
                ? players.label(pot.highAwards().get(0).player())
                : awards(pot.highAwards());
    }

    private Text explained(int number) {
        Pot pot = settlement.pots().get(number);
        List<Player> entrants = ShownHand.players(pot.contest().entrants());
        if (entrants.size() == 1) {
            return WORDS.say("pot.alone", name(number), pot.chips(), players.objects(entrants));
        }
        List<Text> sentences = new ArrayList<>();
        sentences.add(WORDS.say("pot.line", name(number), pot.chips(), players.objects(entrants), takers(pot)));
        if (number > 0) {
            sentences.addAll(
                    differences(pot.contest(), settlement.pots().get(number - 1).contest()));
        }
        return Text.join(" ", sentences);
    }

    /** A side pot needs explaining only where it goes otherwise than the pot before. */
    private List<Text> differences(Contest contest, Contest before) {
        List<Text> differences = new ArrayList<>();
        if (!contest.winners().equals(before.winners())) {
            reasons.decidingFactor(contest).map(players::sentence).ifPresent(differences::add);
        }
        if (contest.lowWinners().isEmpty() && !before.lowWinners().isEmpty()) {
            differences.add(WORDS.say("pot.no-low"));
        }
        return differences;
    }

    private Text awards(List<Award> awards) {
        return Text.join(
                ", ",
                awards.stream()
                        .map(award -> WORDS.say("pot.award", award.chips(), players.object(award.player())))
                        .toList());
    }

    private static boolean isUneven(List<Award> awards) {
        return awards.stream().anyMatch(award -> award.chips() != awards.get(0).chips());
    }
}
