package dev.arbitro.game.mahjong.table.reading.check;

import static dev.arbitro.core.CommonError.CONTRADICTION;
import static dev.arbitro.game.mahjong.table.reading.ReadingWords.refusal;
import static dev.arbitro.game.mahjong.table.reading.ReadingWords.refused;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.payment.Appraised;
import dev.arbitro.game.mahjong.payment.Appraised.Appraisal;
import dev.arbitro.game.mahjong.query.AtTable;
import dev.arbitro.game.mahjong.reading.group.CountGrammar;
import dev.arbitro.game.mahjong.reading.group.WinGrammar;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.riichi.Fu;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
import dev.arbitro.game.mahjong.rules.riichi.Yakuman;
import dev.arbitro.game.mahjong.rules.table.GameRules;
import dev.arbitro.game.mahjong.rules.table.Play;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.rules.table.WonHand;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.reading.ReadPlay;
import dev.arbitro.game.mahjong.table.reading.group.Named;
import dev.arbitro.game.mahjong.table.reading.group.Worth;
import dev.arbitro.game.mahjong.table.reading.scan.Cue;
import dev.arbitro.game.mahjong.table.sheet.ChineseSheet;
import dev.arbitro.game.mahjong.win.WinScorer;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Says what the wins of a table's present hand are worth.
 *
 * @param discarder empty for a tsumo
 * @param declared those whose riichi is said with this entry
 */
public record HandScorer(TableSetup setup, TableState before, Optional<Integer> discarder, Set<Integer> declared) {

    private static final int MAX_COUNTERS = 99;
    private static final int UNHEARD_OF_HAN = 20;

    /** The words of Arbitro's own notation that a table supplies. */
    private static final Pattern FACT =
            Pattern.compile("ron|tsumo|riichi|(non-)?dealer|(seat|round|honba|sticks|players|rules):.+");

    /** A win, with the ruling that explains it if its tiles or yaku were given. */
    record Scored(WonHand win, Optional<Ruling> ruling) {
        Optional<Appraisal> appraisal() {
            return ruling.orElse(null) instanceof Appraised riichi ? Optional.of(riichi.appraisal()) : Optional.empty();
        }
    }

    /** The hand of a command line, in words that hold for any seat. */
    String notationOf(String commandLine) {
        return Stream.of(commandLine.split(" ", -1))
                .skip(1)
                .filter(word ->
                        !FACT.matcher(word).matches() && !setup.sheet().words().contains(word))
                .collect(Collectors.joining(" "));
    }

    /** Scores the hand of a {@code /riichi} ruling at this table, whose switches replace its own. */
    public ReadPlay play(int winner, Ruling ruled) {
        String line = ruled.reply().commandLine().orElseThrow().replaceAll(" (kuitan|kiriage|aka):[a-z]+", "");
        return play(List.of(read(winner, notationOf(line))));
    }

    /** Scores a {@linkplain WonHand#notation notation} at this table. */
    public WonHand rescore(int winner, String notation) {
        return read(winner, notation).win();
    }

    private Scored read(int winner, String notation) {
        Reader<Worth> reader = Reader.of(Worth.scanner(Optional.of(setup.sheet())), terms -> {
            Worth worth = Worth.of(Optional.of(setup.sheet()), terms, Language.EN);
            terms.each(() -> worth.step(terms));
            return worth;
        });
        return reader.read(
                Input.of(notation),
                worth -> score(winner, worth, Set.of(), List.of()),
                hand -> hand.win().notation());
    }

    /** A riichi that only a hand mentions puts its stick down too. */
    ReadPlay play(List<Scored> hands) {
        Set<Integer> riichi = new HashSet<>(declared);
        for (Scored hand : hands) {
            if (hand.appraisal().filter(Appraisal::hasRiichi).isPresent()
                    && !before.inRiichi().contains(hand.win().seat())) {
                riichi.add(hand.win().seat());
            }
        }
        return new ReadPlay(
                Play.won(hands.stream().map(Scored::win).toList(), discarder, riichi),
                hands.stream().flatMap(hand -> hand.ruling().stream()).toList());
    }

    Scored score(int winner, Worth worth, Set<Cue> cues, List<Named> liable) {
        Scored hand = setup.sheet() instanceof ChineseSheet sheet
                ? new ChineseWins(this, sheet, winner, liable).score((Worth.Chinese) worth, cues.contains(Cue.PAYS))
                : riichi(winner, (Worth.Riichi) worth, cues);
        if (liable.isEmpty()) {
            return hand;
        }
        Named player = liable.get(liable.size() - 1);
        if (liable.size() > 1 || player.seat() == winner) {
            throw refused(CONTRADICTION, player.word(), "liable.one");
        }
        Value fed =
                worth instanceof Worth.Riichi ? fedBy(player, hand) : hand.win().value();
        return new Scored(hand.win().withLiable(player.seat(), fed), hand.ruling());
    }

    /** A size or tiles beside a payment must come to it. Yaku may be only some of the hand's, and han may lack their fu. */
    private Scored riichi(int winner, Worth.Riichi worth, Set<Cue> cues) {
        WinGrammar hand = worth.hand();
        AnnouncedPayment payment = new AnnouncedPayment(worth.payment(), cues, this, winner);
        CountGrammar counts = hand.counts();
        Optional<Integer> han = counts.of(RiichiWord.HAN).get();
        Optional<Integer> fu = counts.of(RiichiWord.FU).get();
        boolean hasSize = counts.limit().get().isPresent() || !counts.numbers().isEmpty();
        boolean namesYaku = !hand.yaku().claims().isEmpty()
                || hand.yaku().named().keySet().stream().anyMatch(yaku -> yaku != Yaku.MENZEN_TSUMO);
        boolean isCounted = hand.hasTiles() || (!hasSize && han.isEmpty() && (namesYaku || fu.isEmpty()));
        if (worth.payment().isEmpty()) {
            if (counts.numbers().size() == 1
                    && han.isEmpty()
                    && fu.isEmpty()
                    && !namesYaku
                    && !hand.hasTiles()
                    && counts.limit().get().isEmpty()) {
                requireHan(counts.numbers().get(0));
            }
            return ruled(winner, hand, isCounted);
        }
        WinScorer.check(hand, facts(winner, hand.hasTiles()));
        boolean isWhole = hand.hasValue() && (hand.hasTiles() || hasSize || (han.isPresent() && fu.isPresent()));

        if (isWhole || (namesYaku && han.isEmpty())) {
            Scored scored = ruled(winner, hand, isCounted);
            if (payment.isPaidBy(scored.win().value())) {
                return scored;
            }
            if (isWhole
                    || leastOf(scored).basicPoints() > payment.value(han, fu).basicPoints()) {
                throw refused(CONTRADICTION, "payment.other-hand", payment.typed());
            }
        }
        return new Scored(WonHand.of(winner, payment.value(han, fu)), Optional.empty());
    }

    /** "Ron for 52" is 5200 far more often than a counted yakuman. */
    private static void requireHan(Term number) {
        if (number.count() >= UNHEARD_OF_HAN && number.count() < 100) {
            throw refusal(CommonError.AMBIGUOUS, "win.or-payment")
                    .withRepairs(() -> Stream.of(number.count() + "00", number.count() + " han")
                            .map(meant -> Fix.choice(
                                    Text.of(meant),
                                    Fix.replacing(number.word(), meant).line()))
                            .toList())
                    .toException();
        }
    }

    /** Yaku alone leave the fu open, and without a riichi the hand too. */
    private Value leastOf(Scored hand) {
        WonHand win = hand.win();
        int han = hand.appraisal().filter(Appraisal::hasRiichi).isPresent() ? win.han() : win.han() - 1;
        return win.value().yakuman() > 0
                ? win.value()
                : Value.of(Math.max(1, han), Fu.BASE, setup.riichi().scoring());
    }

    /** Only where the han are counted here does the table add its riichi, and a mend count them again. */
    private Scored ruled(int winner, WinGrammar hand, boolean isCounted) {
        Appraised ruling = WinScorer.score(hand, facts(winner, isCounted));
        Appraisal worth = ruling.appraisal();
        String notation = isCounted ? notationOf(ruling.reply().commandLine().orElseThrow()) : "";
        return new Scored(
                WonHand.of(winner, worth.value(), worth.han(), worth.fu()).writtenAs(notation),
                worth.awards().isEmpty() ? Optional.empty() : Optional.of(ruling));
    }

    /** Where the yaku are not known, one yakuman is taken to be the one that was fed. */
    private Value fedBy(Named player, Scored hand) {
        GameRules rules = setup.riichi().rules();
        int fed = hand.appraisal()
                .map(worth -> rules.fedYakuman(worth.awards()))
                .orElse(Math.min(1, hand.win().value().yakuman()));
        if (fed == 0) {
            Stream<Yakuman> yakuman = Stream.of(Yakuman.values()).filter(rules::hasLiabilityFor);
            throw refused(
                    CONTRADICTION,
                    player.word(),
                    "liable.none",
                    Text.or(yakuman.map(Names::of).toList()));
        }
        return Value.ofYakuman(fed, setup.riichi().scoring());
    }

    private AtTable facts(int winner, boolean addsRiichi) {
        TableState state = state();
        return new AtTable(
                state.windOf(winner),
                state.round(),
                Math.min(MAX_COUNTERS, state.honba()),
                Math.min(MAX_COUNTERS, state.sticks()),
                setup.riichi().rules().preset(),
                setup.sheet().switches(),
                Players.of(state.players()).orElseThrow(),
                isTsumo(),
                addsRiichi && state.inRiichi().contains(winner));
    }

    boolean isTsumo() {
        return discarder.isEmpty();
    }

    TableState state() {
        return before.withRiichi(declared);
    }
}
