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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The text of {@code /showdown} or {@code /odds}, read and found to be a legal deal.
 *
 * @param reruns for each further board, the cards that replace the last ones of the first
 * @param money empty when no chips at all were typed
 * @param isGameAssumed whether the text names no game
 * @param isDeckGuessed whether nobody said how the Italian deck is cut
 * @param assumptions about how the cards were read
 */
public record TableQuery(
        PokerRules rules,
        List<Player> players,
        List<Card> board,
        List<List<Card>> reruns,
        List<Card> dead,
        Optional<TableMoney> money,
        boolean isGameAssumed,
        boolean isDeckGuessed,
        boolean asksDetails,
        List<Text> assumptions) {
    /** Leaves room for the ruling in a photo's caption. */
    private static final int MAX_LINE_LENGTH = 450;

    /** The first board, and each further one in full. */
    public List<List<Card>> boards() {
        List<List<Card>> boards = new ArrayList<>(List.of(board));
        for (List<Card> cards : reruns) {
            boards.add(Stream.concat(board.stream().limit(board.size() - cards.size()), cards.stream())
                    .toList());
        }
        return boards;
    }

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
                .filter(TableQuery::canBeShown)
                .filter(text -> TableReader.tryRead(command, Input.of(text), request)
                        .filter(readBack -> readBack.text().equals(whole))
                        .isPresent())
                .findFirst();
    }

    static boolean canBeShown(String line) {
        return line.length() <= MAX_LINE_LENGTH && PlayerText.isSafe(line);
    }

    public boolean hasStakes() {
        return players.stream().anyMatch(player -> player.stake().isPositive());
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
        for (int rerun = 0; rerun < reruns.size(); rerun++) {
            text.add("board" + (rerun + 2) + ":" + CardNames.typed(reruns.get(rerun)));
        }
        if (!dead.isEmpty()) {
            text.add("dead:" + CardNames.typed(dead));
        }
        money.ifPresent(chips -> chips.words(hasStakes()).forEach(text::add));
        return text.toString();
    }

    private String holding(Player player) {
        return (player.folded() ? "fold" : CardNames.typed(player.cards()))
                + money.filter(chips -> hasStakes())
                        .map(chips -> ":" + chips.format().typed(player.stake()))
                        .orElse("");
    }
}
