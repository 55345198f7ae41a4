package dev.arbitro.game.poker.parsing;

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
import java.util.stream.Stream;

/**
 * The text of {@code /showdown} or {@code /odds}, read and found to be a legal deal.
 *
 * @param deadMoney the chips of {@code pot:}; empty when no chips at all were typed
 * @param isGameAssumed whether the text names no game
 * @param isDeckGuessed whether nobody said how the Italian deck is cut
 * @param assumptions about how the cards were read
 */
public record TableQuery(
        PokerRules rules,
        List<Player> players,
        List<Card> board,
        List<Card> dead,
        Optional<Long> deadMoney,
        boolean isGameAssumed,
        boolean isDeckGuessed,
        boolean asksDetails,
        List<Text> assumptions) {
    /** Leaves room for the ruling in a photo's caption. */
    private static final int MAX_LINE_LENGTH = 450;

    /** The whole deal in Arbitro's own spelling. Suits are symbols, which read alike in every language. */
    public String text() {
        return deal(hasStakes() || !isAnonymous()) + " " + GameOptions.textOf(rules);
    }

    /**
     * The text of the line for a reply to show. Empty if it is too long, or if a name in it would not read back the
     * same. A guess that the reply questions is left out, so that it is still questioned after a press.
     */
    public Optional<String> lineText(TableCommand command, Request request, boolean questionsGame) {
        String whole = request.withDisplayNames(text());
        String game = isDeckGuessed ? "game:" + Ids.of(rules.variant()) : GameOptions.textOf(rules);
        String options = (questionsGame ? "" : " " + game) + (asksDetails ? " " + Details.WORD : "");
        return Stream.of(false, true)
                .map(namesEverybody -> request.withDisplayNames(deal(namesEverybody)) + options)
                .filter(text -> text.length() <= MAX_LINE_LENGTH && PlayerText.isSafe(text))
                .filter(text -> TableReader.tryRead(command, Input.of(text), request)
                        .filter(readBack -> readBack.text().equals(whole))
                        .isPresent())
                .findFirst();
    }

    private boolean hasStakes() {
        return players.stream().anyMatch(player -> player.stake() > 0);
    }

    private boolean isAnonymous() {
        return players.stream().allMatch(player -> isUnnamed(player) && !player.folded());
    }

    private boolean isUnnamed(Player player) {
        return player.isUnnamedAt(players.indexOf(player));
    }

    private String deal(boolean namesEverybody) {
        boolean hasBareHands = !namesEverybody && players.stream().anyMatch(this::isUnnamed);
        StringJoiner text = new StringJoiner(" ");
        text.add(players.stream()
                .map(player -> (namesEverybody || !isUnnamed(player) ? player.name() + ":" : "") + holding(player))
                .collect(Collectors.joining(hasBareHands ? " vs " : " ")));
        if (!board.isEmpty()) {
            text.add("board:" + CardNames.typed(board));
        }
        if (!dead.isEmpty()) {
            text.add("dead:" + CardNames.typed(dead));
        }
        deadMoney.filter(chips -> chips > 0 || !hasStakes()).ifPresent(chips -> text.add("pot:" + chips));
        return text.toString();
    }

    private String holding(Player player) {
        return (player.folded() ? "fold" : CardNames.typed(player.cards())) + (hasStakes() ? ":" + player.stake() : "");
    }
}
