package dev.arbitro.game.poker.showdown;

import static dev.arbitro.game.poker.showdown.ShowdownWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.DealLine;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.query.DealQuery;
import dev.arbitro.game.poker.reading.query.TableMoney;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.showdown.Pot;
import dev.arbitro.game.poker.rules.showdown.Pots;
import dev.arbitro.game.poker.wording.PlayerNames;
import java.util.ArrayList;
import java.util.List;

/** The pots that the stakes build, before anybody shows. */
record StakesRuling(DealQuery stakes, Pots pots, Request request) implements Ruling {
    static StakesRuling of(DealQuery stakes, Request request) {
        return new StakesRuling(
                stakes, Pots.of(stakes.players(), stakes.money().orElseThrow().deadMoney()), request);
    }

    @Override
    public Reply reply() {
        PlayerNames players = new PlayerNames(request, stakes.players());
        TableMoney money = stakes.money().orElseThrow();
        Text title = title();
        List<Text> lines = new ArrayList<>();
        PotWords.totalQuestion(money, stakes.players()).ifPresent(lines::add);
        for (int number = 0; number < pots.all().size(); number++) {
            Pot pot = pots.all().get(number);
            lines.add(WORDS.say(
                    pot.players().size() == 1 ? "pot.alone" : "stakes.pot",
                    PotWords.name(number, pots),
                    money.format().of(pot.chips()),
                    players.objects(pot.players())));
        }
        PotWords.uncalled(pots, money.format(), players).ifPresent(lines::add);
        Reply.Builder reply = Reply.titled(title)
                .paragraph(lines)
                .picture(players.picture(
                        title, language -> new PotsPicture(pots, money.format(), players, language).png()))
                .note(WORDS.say("stakes.next"));
        DealLine.of(stakes, CardCommand.SHOWDOWN, request, false)
                .ifPresent(text ->
                        reply.commandLine("/showdown " + text).actions(PotWords.totalButton(money, stakes.players())));
        return reply.build();
    }

    @Override
    public void writeFields(Json json) {
        PotWords.write(json, pots);
    }

    private Text title() {
        List<Pot> all = pots.all();
        if (all.isEmpty()) {
            return WORDS.say("stakes.title.none");
        }
        Text total = stakes.money()
                .orElseThrow()
                .format()
                .of(Money.sum(all.stream().map(Pot::chips).toList()));
        return WORDS.say(all.size() == 1 ? "stakes.title.one" : "stakes.title", total, all.size() - 1);
    }
}
