package dev.arbitro.game.poker.showdown;

import static dev.arbitro.game.poker.showdown.ShowdownWords.WORDS;

import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.query.TableMoney;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.showdown.Award;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.rules.showdown.PotPart;
import dev.arbitro.game.poker.rules.showdown.Settlement;
import dev.arbitro.game.poker.rules.showdown.Showdown;
import dev.arbitro.game.poker.wording.PlayerNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The chips of a showdown: the payouts, the list of pots, and each player's net. */
record PotLines(Settlement settlement, TableMoney money, PlayerNames players) {
    /** Where every stake is a multiple of this, the table is unlikely to own a smaller chip. */
    private static final Money FIVE_CENTS = new Money(5);

    /** The pots are listed only if there are several, and they fit in so many lines. */
    List<Text> brief(int room) {
        List<Text> lines = new ArrayList<>(List.of(payouts()));
        Optional<Text> nets = nets();
        if (pots().size() > 1 && 1 + pots().size() + nets.stream().count() <= room) {
            for (int number = 0; number < pots().size(); number++) {
                lines.add(WORDS.say("pot.brief", name(number), size(number), takers(pots().get(number))));
            }
        }
        nets.ifPresent(lines::add);
        return lines;
    }

    List<Text> inFull() {
        List<Text> lines = new ArrayList<>(List.of(payouts()));
        if (parts().count() > 1 || parts().anyMatch(PotPart::isHalved)) {
            IntStream.range(0, pots().size()).mapToObj(this::explained).forEach(lines::add);
        }
        PotWords.uncalled(settlement.pots(), money.format(), players).ifPresent(lines::add);
        if (pots().stream().anyMatch(pot -> isUneven(pot.stream().map(PotPart::chips)))) {
            lines.add(WORDS.say("pot.odd.board"));
        }
        if (parts().anyMatch(part ->
                part.isHalved() && !part.chips().isMultipleOf(money.chip().times(2)))) {
            lines.add(WORDS.say("pot.odd.half"));
        }
        if (parts().flatMap(part -> part.shares().stream())
                .anyMatch(share -> isUneven(share.stream().map(Award::chips)))) {
            lines.add(WORDS.say("pot.odd"));
        }
        nets().ifPresent(lines::add);
        return lines;
    }

    /** Says that a pot was split to the cent, where the table may have no such chip. */
    Optional<Text> chipAssumption() {
        boolean makesCents =
                players.table().stream().allMatch(player -> player.stake().isMultipleOf(FIVE_CENTS))
                        && money.deadMoney().isMultipleOf(FIVE_CENTS)
                        && players.table().stream()
                                .anyMatch(player -> !settlement.winnings(player).isMultipleOf(FIVE_CENTS));
        return makesCents && !money.isChipChosen() ? Optional.of(WORDS.say("assumed.cents")) : Optional.empty();
    }

    private List<List<PotPart>> pots() {
        return settlement.parts();
    }

    private Stream<PotPart> parts() {
        return pots().stream().flatMap(List::stream);
    }

    private Text payouts() {
        List<Award> payouts = players.table().stream()
                .map(player -> new Award(player, settlement.winnings(player)))
                .filter(award -> award.chips().isPositive())
                .toList();
        return payouts.isEmpty() ? WORDS.say("pot.empty") : WORDS.say("pot.payouts", awards(payouts));
    }

    /** Empty where only the size of the pot is known. */
    private Optional<Text> nets() {
        return players.table().stream().anyMatch(player -> player.stake().isPositive())
                ? Optional.of(WORDS.say(
                        "pot.nets",
                        Text.join(" · ", players.table().stream().map(this::net).toList())))
                : Optional.empty();
    }

    private Text net(Player player) {
        Money back = settlement.pots().returned(player);
        return WORDS.say(
                back.isPositive() ? "pot.net.back" : "pot.net",
                players.label(player),
                money.format().signed(settlement.net(player)),
                money.format().of(back));
    }

    private Text name(int number) {
        return PotWords.name(number, settlement.pots());
    }

    private Text size(int number) {
        return money.format().of(settlement.pots().all().get(number).chips());
    }

    private Text takers(List<PotPart> pot) {
        if (pot.size() == 1) {
            List<Award> all = pot.get(0).awards().toList();
            return all.size() == 1 ? players.label(all.get(0).player()) : awards(pot.get(0));
        }
        return Text.join(
                " · ",
                IntStream.range(0, pot.size())
                        .mapToObj(board -> WORDS.say("pot.board", board + 1, awards(pot.get(board))))
                        .toList());
    }

    private Text explained(int number) {
        List<PotPart> pot = pots().get(number);
        List<Player> entrants = settlement.pots().all().get(number).players();
        if (entrants.size() == 1) {
            return WORDS.say("pot.alone", name(number), size(number), players.objects(entrants));
        }
        List<Text> sentences = new ArrayList<>();
        sentences.add(WORDS.say("pot.line", name(number), size(number), players.objects(entrants), takers(pot)));
        if (number > 0 && pot.size() == 1) {
            sentences.addAll(differences(
                    pot.get(0).showdown(), pots().get(number - 1).get(0).showdown()));
        }
        return Text.join(" ", sentences);
    }

    /** A side pot needs explaining only where it goes otherwise than the pot before. */
    private List<Text> differences(Showdown pot, Showdown before) {
        List<Text> differences = new ArrayList<>();
        if (!pot.contest().winners().equals(before.contest().winners())) {
            new Reasons(pot, players)
                    .decidingFactor(pot.contest())
                    .map(players::sentence)
                    .ifPresent(differences::add);
        }
        if (pot.lowHalf().isEmpty() && before.lowHalf().isPresent()) {
            differences.add(WORDS.say("pot.no-low"));
        }
        return differences;
    }

    private Text awards(PotPart part) {
        Text first = awards(part.shares().get(0));
        return part.isHalved()
                ? WORDS.say("pot.halves", first, awards(part.shares().get(1)))
                : first;
    }

    private Text awards(List<Award> awards) {
        return Text.join(
                ", ",
                awards.stream()
                        .map(award -> WORDS.say(
                                "pot.award", money.format().of(award.chips()), players.object(award.player())))
                        .toList());
    }

    private static boolean isUneven(Stream<Money> amounts) {
        return amounts.distinct().count() > 1;
    }
}
