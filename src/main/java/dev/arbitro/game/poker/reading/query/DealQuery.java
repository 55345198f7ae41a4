package dev.arbitro.game.poker.reading.query;

import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Range;
import dev.arbitro.game.poker.rules.odds.RangeDeal;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.RangeNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The text of {@code /showdown} or {@code /odds}, read and found to be a legal deal.
 *
 * @param ranges by the names of the players who hold one, and so have no cards
 * @param reruns for each further board, the cards that replace the last ones of the first
 * @param money empty when no chips at all were typed
 * @param price of a call, if {@code /odds} is asked about one
 * @param isGameAssumed whether the text names no game
 * @param isDeckGuessed whether nobody said how the Italian deck is cut
 * @param assumptions about how the cards were read
 */
public record DealQuery(
        PokerRules rules,
        List<Player> players,
        Map<String, Range> ranges,
        List<Card> board,
        List<List<Card>> reruns,
        List<Card> dead,
        Optional<TableMoney> money,
        Optional<Price> price,
        boolean isGameAssumed,
        boolean isDeckGuessed,
        boolean asksDetails,
        List<Text> assumptions) {

    /** The first board, and each further one in full. */
    public List<List<Card>> boards() {
        List<List<Card>> boards = new ArrayList<>(List.of(board));
        for (List<Card> cards : reruns) {
            boards.add(Stream.concat(board.stream().limit(board.size() - cards.size()), cards.stream())
                    .toList());
        }
        return boards;
    }

    public List<Player> stillIn() {
        return players.stream().filter(player -> !player.folded()).toList();
    }

    public Optional<Range> rangeOf(Player player) {
        return Optional.ofNullable(ranges.get(player.name()));
    }

    /** A player with cards has a range of that one hand. */
    public RangeDeal rangeDeal() {
        List<Range> all = stillIn().stream()
                .map(player -> rangeOf(player).orElseGet(() -> Range.of(player.cards())))
                .toList();
        return new RangeDeal(rules, all, board, dead);
    }

    /** The whole deal in Arbitro's own spelling. Suits are symbols, which read alike in every language. */
    public String text() {
        return seatsAndBoards(hasStakes() || !isAnonymous()) + " " + CardSettings.textOf(rules);
    }

    public boolean isAnonymous() {
        return players.stream().allMatch(player -> isUnnamed(player) && !player.folded());
    }

    /** Whether nobody has shown yet, so that there are only pots to build. */
    public boolean isStakesAlone() {
        return ranges.isEmpty()
                && players.stream().allMatch(player -> player.cards().isEmpty());
    }

    public boolean hasStakes() {
        return players.stream().anyMatch(player -> player.stake().isPositive());
    }

    private boolean isUnnamed(Player player) {
        return player.isUnnamedAt(players.indexOf(player));
    }

    public String seatsAndBoards(boolean namesEverybody) {
        boolean hasBareHands = !namesEverybody && players.stream().anyMatch(this::isUnnamed);
        StringJoiner text = new StringJoiner(" ");
        text.add(players.stream()
                .map(player -> (namesEverybody || !isUnnamed(player) ? player.name() + ":" : "") + holding(player))
                .collect(Collectors.joining(hasBareHands ? " vs " : " ")));
        if (!board.isEmpty()) {
            text.add("board:" + CardNames.typed(board));
        }
        for (int rerun = 0; rerun < reruns.size(); rerun++) {
            text.add("board" + (rerun + 2) + ":" + CardNames.typed(reruns.get(rerun)));
        }
        if (!dead.isEmpty()) {
            text.add("dead:" + CardNames.typed(dead));
        }
        // Where no stake is written, only the pot shows that there are chips.
        money.filter(chips -> chips.deadMoney().isPositive() || !hasStakes())
                .ifPresent(chips -> text.add("pot:" + chips.format().typed(chips.deadMoney())));
        money.filter(TableMoney::isChipChosen)
                .ifPresent(chips -> text.add("chip:" + chips.format().typed(chips.chip())));
        price.map(Price::text).ifPresent(text::add);
        return text.toString();
    }

    private String holding(Player player) {
        List<String> parts = new ArrayList<>();
        if (player.folded()) {
            parts.add("fold");
        } else if (!isStakesAlone()) {
            parts.add(rangeOf(player).map(RangeNames::typed).orElseGet(() -> CardNames.typed(player.cards())));
        }
        if (hasStakes() || isStakesAlone()) {
            parts.add(money.orElseThrow().format().typed(player.stake()));
        }
        return String.join(":", parts);
    }
}
