package dev.arbitro.game.poker.parsing;

import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.wording.CardNames;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The text of {@code /showdown} or {@code /odds}, read and found to be a legal deal.
 *
 * @param deadMoney the chips of {@code pot:}; empty when no chips at all were typed
 * @param isDeckGuessed whether nobody said how the Italian deck is cut
 */
public record TableQuery(
        PokerRules rules,
        List<Player> players,
        List<Card> board,
        List<Card> dead,
        Optional<Long> deadMoney,
        boolean isDeckGuessed,
        List<Text> assumptions) {

    /** Leaves room for the ruling in a photo's caption. */
    private static final int MAX_LINE_LENGTH = 450;

    /** In Arbitro's own spelling. Suits are symbols, which read alike in every language. */
    public String text() {
        StringJoiner text = new StringJoiner(" ");
        boolean hasStakes = players.stream().anyMatch(player -> player.stake() > 0);
        boolean isBare = !hasStakes
                && IntStream.range(0, players.size())
                        .allMatch(seat -> players.get(seat).name().equals(Seat.nameAt(seat))
                                && !players.get(seat).folded());
        text.add(players.stream()
                .map(player -> (isBare ? "" : player.name() + ":")
                        + (player.folded() ? "fold" : CardNames.typed(player.cards()))
                        + (hasStakes ? ":" + player.stake() : ""))
                .collect(Collectors.joining(isBare ? " vs " : " ")));
        if (!board.isEmpty()) {
            text.add("board:" + CardNames.typed(board));
        }
        if (!dead.isEmpty()) {
            text.add("dead:" + CardNames.typed(dead));
        }
        deadMoney.filter(chips -> chips > 0 || !hasStakes).ifPresent(chips -> text.add("pot:" + chips));
        return text.add(GameOptions.textOf(rules)).toString();
    }

    /** The line for a reply to show. Empty if it is too long, or if a name in it would not read back the same. */
    public Optional<String> commandLine(TableCommand command, Request request) {
        String text = request.withDisplayNames(text());
        try {
            boolean readsBack = text.length() <= MAX_LINE_LENGTH
                    && PlayerText.isSafe(text)
                    && TableReader.read(command, Input.of(text), request).text().equals(text);
            return readsBack ? Optional.of("/" + Ids.of(command) + " " + text) : Optional.empty();
        } catch (RefusalException refused) {
            return Optional.empty();
        }
    }
}
