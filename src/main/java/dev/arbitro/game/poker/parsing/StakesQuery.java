package dev.arbitro.game.poker.parsing;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.game.poker.rules.showdown.Player;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The text of a {@code /showdown} in which nobody has shown yet: only what each player put in. */
public record StakesQuery(List<Player> players, TableMoney money) {

    /** In Arbitro's own spelling. */
    String text() {
        return Stream.concat(players.stream().map(this::seat), money.words(true).stream())
                .collect(Collectors.joining(" "));
    }

    /** The text of the line for a reply to show. Empty if a name in it would not read back the same. */
    public Optional<String> lineText(Request request) {
        return Optional.of(request.withDisplayNames(text()))
                .filter(TableQuery::canBeShown)
                .filter(text -> TableReader.tryRead(TableCommand.SHOWDOWN, Input.of(text), request).stream()
                        .allMatch(deal -> StakesReader.insteadOf(deal, Input.of(text), request)
                                .isPresent()))
                .filter(text -> StakesReader.tryRead(Input.of(text), request)
                        .map(StakesQuery::text)
                        .equals(Optional.of(text)));
    }

    private String seat(Player player) {
        return player.name()
                + (player.folded() ? ":fold:" : ":")
                + money.format().typed(player.stake());
    }
}
