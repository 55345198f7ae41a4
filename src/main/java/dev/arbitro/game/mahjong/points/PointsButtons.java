package dev.arbitro.game.mahjong.points;

import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.payment.TableButtons;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.rules.riichi.Bonus;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The buttons under a {@code /points} reply, and what each does to its command line. */
final class PointsButtons {
    private static final List<Integer> OFFERED_FU = List.of(30, 40, 50, 60);

    private PointsButtons() {}

    static List<List<Action>> forAnnounced(PointsQuery query, PointsQuery.Announced size, boolean offersFu) {
        int dora = size.win().count(Bonus.DORA);
        int honba = query.table().honba().orElse(0);
        List<Action> fu = OFFERED_FU.stream()
                .filter(other ->
                        offersFu && other != size.fu() && other >= size.win().likeliestFu())
                .map(other -> new Action(Text.of(other + " fu"), "fu:" + other))
                .toList();
        return Stream.of(
                        List.of(TableButtons.otherWay(query.isTsumo()), TableButtons.dealer(query.isDealer())),
                        fu,
                        List.of(
                                TableButtons.oneMore(RiichiWord.DORA, dora),
                                TableButtons.oneMore(RiichiWord.HONBA, honba),
                                TableButtons.oneLess(RiichiWord.DORA, dora),
                                TableButtons.oneLess(RiichiWord.HONBA, honba)))
                .map(row -> row.stream()
                        .filter(action -> apply(query, action.change()).isPresent())
                        .toList())
                .toList();
    }

    /** The changed text; nothing for an unknown word, or one that would leave no win. */
    static Optional<String> apply(PointsQuery query, String change) {
        return changed(query, change).map(PointsQuery::text).filter(PointsButtons::isWin);
    }

    private static boolean isWin(String text) {
        try {
            return PointsReader.READER.read(Input.of(text)) instanceof PointsQuery query && query.isWin();
        } catch (RefusalException contradiction) {
            return false;
        }
    }

    private static Optional<PointsQuery> changed(PointsQuery query, String change) {
        Claims anyWay = query.claims().without(Claims.of(Claim.RON, Claim.TSUMO));
        Claims anySeat = query.claims().without(Claims.of(Claim.DEALER, Claim.NON_DEALER));
        return switch (change) {
            case TableButtons.RON -> Optional.of(query.with(anyWay.with(Claim.RON)));
            case TableButtons.TSUMO -> Optional.of(query.with(anyWay.with(Claim.TSUMO)));
            case TableButtons.DEALER_ON -> Optional.of(query.with(anySeat.with(Claim.DEALER)));
            case TableButtons.DEALER_OFF -> Optional.of(query.with(anySeat.with(Claim.NON_DEALER)));
            case TableButtons.DETAILS_ON, TableButtons.DETAILS_OFF ->
                Optional.of(new PointsQuery(
                        query.size(), query.claims(), query.table(), change.equals(TableButtons.DETAILS_ON)));
            default ->
                TableButtons.apply(query.table(), change)
                        .map(query::with)
                        .or(() -> query.size() instanceof PointsQuery.Announced size
                                ? recounted(size, change).map(query::with)
                                : Optional.empty());
        };
    }

    private static Optional<PointsQuery.Size> recounted(PointsQuery.Announced size, String change) {
        return TableButtons.countIn(change, RiichiWord.FU)
                .<PointsQuery.Size>map(fu -> new PointsQuery.Announced(size.win(), Optional.of(fu)))
                .or(() -> TableButtons.countIn(change, RiichiWord.DORA)
                        .map(count -> new PointsQuery.Announced(size.win().withDora(count), size.typedFu())));
    }
}
