package dev.arbitro.game.standings.wording;

import static dev.arbitro.game.standings.wording.StandingsWords.button;
import static dev.arbitro.game.standings.wording.StandingsWords.refusal;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.reply.Action;
import java.util.ArrayList;
import java.util.List;

/** One page of a list, counted from 1. */
public record Page(int number, int size) {

    public int start() {
        return (number - 1) * size;
    }

    public int end() {
        return number * size;
    }

    public <T> List<T> of(List<T> all) {
        return all.subList(Math.min(start(), all.size()), Math.min(end(), all.size()));
    }

    /** Refuses a page beyond the last. */
    public void requireWithin(int items) {
        if (number > 1 && start() >= items) {
            throw refusal(CommonError.BAD_OPTION, 0, "page.none", number, Math.max(1, (items + size - 1) / size))
                    .toException();
        }
    }

    public List<Action> buttons(int items) {
        List<Action> buttons = new ArrayList<>();
        if (number > 1) {
            buttons.add(button("previous", "page:" + (number - 1)));
        }
        if (end() < items) {
            buttons.add(button("next", "page:" + (number + 1)));
        }
        return buttons;
    }
}
