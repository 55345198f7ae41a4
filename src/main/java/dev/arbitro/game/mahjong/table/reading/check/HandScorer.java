package dev.arbitro.game.mahjong.table.reading.check;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.payment.Appraised;
import dev.arbitro.game.mahjong.query.AtTable;
import dev.arbitro.game.mahjong.reading.group.CountGrammar;
import dev.arbitro.game.mahjong.reading.group.WinGrammar;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.riichi.Award;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
import dev.arbitro.game.mahjong.rules.riichi.Yakuman;
import dev.arbitro.game.mahjong.rules.table.Play;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.rules.table.WonHand;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.reading.ReadPlay;
import dev.arbitro.game.mahjong.table.reading.ReadingWords;
import dev.arbitro.game.mahjong.table.reading.group.Named;
import dev.arbitro.game.mahjong.table.reading.group.Report;
import dev.arbitro.game.mahjong.table.reading.group.Worth;
import dev.arbitro.game.mahjong.table.reading.scan.Cue;
import dev.arbitro.game.mahjong.win.WinScorer;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Says what the wins of a riichi table's present hand are worth.
 *
 * @param declared those whose sticks go down with this entry
 */
public record HandScorer(Table table, boolean isTsumo, Set<Integer> declared) {

    private static final int MAX_COUNTERS = 99;

    /** A win, with the ruling that explains it if its tiles or yaku were given. */
    public record Scored(WonHand win, Optional<Appraised> ruling) {
        List<Award> awards() {
            return ruling.map(found -> found.appraisal().awards()).orElse(List.of());
        }
    }

    /** Gives the hand's scorer what the table knows. A riichi that only the hand mentions puts its stick down too. */
    public Scored score(int winner, Function<AtTable, Appraised> scorer) {
        Appraised ruling = scorer.apply(facts(winner));
        Appraised.Appraisal worth = ruling.appraisal();
        if (worth.hasRiichi() && !state().inRiichi().contains(winner)) {
            Set<Integer> withWinner = new HashSet<>(declared);
            withWinner.add(winner);
            return new HandScorer(table, isTsumo, withWinner).score(winner, scorer);
        }
        return new Scored(
                new WonHand(winner, worth.value(), worth.han(), worth.fu(), Optional.empty()),
                Optional.of(ruling).filter(unused -> !worth.awards().isEmpty()));
    }

    /** A tsumo if there is no discarder. */
    public ReadPlay play(List<Scored> hands, Optional<Integer> discarder) {
        Set<Integer> riichi = new HashSet<>(declared);
        hands.stream()
                .filter(hand -> hand.ruling()
                        .filter(ruling -> ruling.appraisal().hasRiichi())
                        .isPresent())
                .forEach(hand -> riichi.add(hand.win().seat()));
        List<WonHand> wins = hands.stream().map(Scored::win).toList();
        return new ReadPlay(
                discarder
                        .<Play>map(seat -> new Play.Ron(wins, seat, riichi))
                        .orElseGet(() -> new Play.Tsumo(wins.get(0), riichi)),
                hands.stream().<Ruling>flatMap(hand -> hand.ruling().stream()).toList());
    }

    Scored score(Report.Claim claim, Set<Cue> cues) {
        Worth.Riichi worth = (Worth.Riichi) claim.worth();
        int winner = claim.winner().orElseThrow().seat();
        Scored hand = worth.payment().isEmpty()
                ? score(winner, at -> WinScorer.score(worth.hand(), at))
                : paid(winner, worth.hand(), new AnnouncedPayment(worth.payment(), cues, table, winner, isTsumo));
        return claim.liable().isEmpty() ? hand : withLiability(hand, claim.liable());
    }

    /** A size or tiles beside a payment must come to it. Yaku may be only some of the hand's, and han may lack their fu. */
    private Scored paid(int winner, WinGrammar hand, AnnouncedPayment payment) {
        WinScorer.check(hand, facts(winner));
        CountGrammar counts = hand.counts();
        Optional<Integer> han = counts.of(RiichiWord.HAN).get();
        Optional<Integer> fu = counts.of(RiichiWord.FU).get();
        boolean isWhole = hand.hasValue()
                && (hand.hasTiles()
                        || counts.limit().get().isPresent()
                        || !counts.numbers().isEmpty()
                        || (han.isPresent() && fu.isPresent()));
        boolean namesYaku = !hand.yaku().claims().isEmpty()
                || hand.yaku().named().keySet().stream().anyMatch(yaku -> yaku != Yaku.MENZEN_TSUMO);
        if (isWhole || (namesYaku && han.isEmpty())) {
            Scored scored = score(winner, at -> WinScorer.score(hand, at));
            if (payment.isPaidBy(scored.win().value())) {
                return scored;
            }
            if (isWhole || scored.win().value().basicPoints() > payment.value().basicPoints()) {
                throw payment.disagreesWithHand().toException();
            }
        }
        return new Scored(WonHand.of(winner, payment.value(han, fu)), Optional.empty());
    }

    /** Where the tiles are not known, one yakuman is taken to be the one that was fed. */
    private Scored withLiability(Scored hand, List<Named> liable) {
        Named player = liable.get(0);
        if (liable.size() > 1) {
            throw refusal("player.one", liable.get(1));
        }
        if (player.seat() == hand.win().seat()) {
            throw refusal("liable.winner", player, table.setup().name(player.seat()));
        }
        int fed = hand.awards().isEmpty()
                ? Math.min(1, hand.win().value().yakuman())
                : hand.awards().stream()
                        .filter(award -> table.setup().riichi().rules().hasLiabilityFor(award.hanSource()))
                        .mapToInt(Award::worth)
                        .max()
                        .orElse(0);
        if (fed == 0) {
            List<Text> yakuman = Stream.of(Yakuman.values())
                    .filter(table.setup().riichi().rules()::hasLiabilityFor)
                    .map(Names::of)
                    .toList();
            throw refusal("liable.none", player, Text.or(yakuman));
        }
        return new Scored(
                hand.win()
                        .withLiable(
                                player.seat(),
                                Value.ofYakuman(fed, table.setup().riichi().scoring())),
                hand.ruling());
    }

    private AtTable facts(int winner) {
        TableState state = state();
        return new AtTable(
                state.windOf(winner),
                state.round(),
                Math.min(MAX_COUNTERS, state.honba()),
                Math.min(MAX_COUNTERS, state.sticks()),
                table.setup().riichi().rules().preset(),
                table.setup().riichi().houseSwitches(),
                Players.of(state.players()).orElseThrow(),
                isTsumo,
                state.inRiichi().contains(winner));
    }

    private TableState state() {
        return table.state().withRiichi(declared);
    }

    private static RefusalException refusal(String key, Named player, Object... arguments) {
        return ReadingWords.refusal(CommonError.CONTRADICTION, player.word(), key, arguments)
                .toException();
    }
}
