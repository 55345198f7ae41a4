package dev.arbitro.game.poker.wording;

import dev.arbitro.core.Request;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.rules.showdown.ShownHand;
import java.util.List;

/** Players as this chat knows them. */
public record PlayerNames(Request request) {
    public String displayed(Player player) {
        return request.displayName(player.name());
    }

    public Text of(Player player) {
        return PlayerText.name(displayed(player));
    }

    public Text of(ShownHand shown) {
        return of(shown.player());
    }

    /** "Anna, Bruno and Carla" */
    public Text of(List<ShownHand> shown) {
        return Text.and(shown.stream().map(this::of).toList());
    }
}
