package dev.arbitro.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.Envelope;
import dev.arbitro.core.chat.ChatAction;
import dev.arbitro.core.chat.ChatService;
import dev.arbitro.core.chat.Sender;
import dev.arbitro.testing.Player;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Players, seasons, days and currencies, as a chat has them. */
abstract class ClubContract extends ChatFixture {

    private int results;

    private String won(String name) {
        results += 100;
        return say(
                admin(),
                "/table result %s %d Bruno %d Carla 18000 Dario 8700"
                        .formatted(name, 42300 + results, 31000 - results));
    }

    private void night(String buyIn, int annaOut) {
        List.of("buyin Anna Bruno " + buyIn, "cashout Anna %d Bruno %d".formatted(annaOut, 40 - annaOut), "end")
                .forEach(entry -> say(admin(), "/ledger " + entry));
    }

    private String standings(String text) {
        return say(member("1"), "/standings " + text);
    }

    private Sender account(String id, String name) {
        Sender sender = member(id);
        return sender.with(new Envelope(name, sender.envelope().message(), false, ""));
    }

    @Test
    void aMergeLastsThroughReopeningAndLaterGamesUntilItIsTakenBack() {
        won("Anna");
        say(admin(), "/table start Ana Bruno Carla Dario");
        say(admin(), "/table end");
        assertThat(say(member("1"), "/players merge Ana Anna")).startsWith("Only this chat's admins");
        say(admin(), "/players merge Ana into Anna");

        say(admin(), "/table undo");
        assertThat(say(admin(), "/table ron Anna 3 30 from Bruno")).contains("Anna 30800");
        say(admin(), "/table end");
        won("ana");

        assertThat(say(member("1"), "/players")).contains("Anna · 3 games · also Ana");
        say(admin(), "/players unmerge Ana");
        assertThat(say(member("1"), "/players")).contains("Anna · 2 games", "Ana · 1 game");
    }

    @Test
    void aRenameReachesOpenGamesAndLeavesTheirButtonsWorking() {
        say(admin(), "/table start Ana Bruno Carla Dario");
        ChatAction.Press riichi = lastOf("/table", "Riichi, Ana");
        say(admin(), "/ledger buyin Ana Bruno 20");
        say(admin(), "/ledger bank Ana");
        say(admin(), "/ledger expense Ana 10 pizza for:Ana,Bruno");
        say(admin(), "/tournament start poker Ana Bruno Carla buyin:10");
        say(admin(), "/players rename Ana Elena");

        assertThat(read(chat.respond(member("1"), riichi))).contains("Elena 24000");
        assertThat(List.of(
                        "/table ron Ana 3 30 from Bruno",
                        "/table edit 3 ron Elena 2 30 from Bruno",
                        "/table history",
                        "/ledger rebuy Elena",
                        "/ledger cashout Ana 60",
                        "/ledger history",
                        "/ledger end",
                        "/ledger debts",
                        "/tournament rebuy Elena"))
                .allSatisfy(
                        line -> assertThat(say(admin(), line)).contains("Elena").doesNotContain("Ana", "New player"));
        say(admin(), "/players unmerge Ana");
        assertThat(say(admin(), "/table")).contains("Ana").doesNotContain("Elena");
    }

    @Test
    void aRenameNeverGivesATournamentsButtonToAnotherPlayer() {
        say(admin(), "/tournament start poker Ana Bruno Carla buyin:10");
        ChatAction.Press out = lastOf("/tournament", "Out, Ana");
        say(admin(), "/players rename Ana Zoe");

        assertThat(read(chat.respond(member("1"), out))).startsWith("Zoe");
    }

    @Test
    void aNewSpellingOfTheSameNameReachesAnOpenGame() {
        say(admin(), "/table start Niccolo Bruno Carla Dario");
        say(admin(), "/players rename niccolo Niccolò");

        assertThat(say(admin(), "/table")).contains("Niccolò 25000");
    }

    @Test
    void equalTablePointsArePartedByTheSumOfTheScores() {
        say(admin(), "/table result mcr Anna 40 Bruno 10 Carla -20 Dario -30");
        say(admin(), "/table result mcr Anna 30 Bruno 90 Carla -70 Dario -50");

        assertThat(standings("mcr"))
                .startsWith("Bruno leads")
                .containsSubsequence("1. Bruno", "score 100", "2. Anna", "score 70", "3. Dario", "4. Carla");
    }

    @Test
    void twoAtOneOpenTableAreNotOnePlayer() {
        say(admin(), "/table start Ana Anna Carla Dario");

        assertThat(say(admin(), "/players merge Ana Anna")).contains("both played in game 1");
    }

    @Test
    void anyoneMayGiveAFreeNameButNotATakenOne() {
        won("Anna");
        won("Elena");

        assertThat(say(member("1"), "/players alias Boss Anna")).startsWith("From now on Boss is Anna");
        assertThat(say(member("1"), "/players alias Elena Anna")).startsWith("Only this chat's admins");
        assertThat(say(member("1"), "/players alias Boss Elena")).startsWith("Only this chat's admins");
        assertThat(won("boss")).contains("Anna").doesNotContain("New player");
    }

    @Test
    void aRenameCanBeRenamedBackOrOnlyChangeTheSpelling() {
        won("nicco");
        for (String names : List.of("nicco Niccolò", "niccolo' Nicco", "Nicco, Big Nick", "Big Nick NICCO")) {
            say(admin(), "/players rename " + names);
            assertThat(standings("")).startsWith(names.replaceFirst("^.*, |^.* ", "") + " leads");
        }
    }

    @Test
    void aNewNameIsAnnouncedAndAccentsMakeNone() {
        assertThat(won("Niccolò")).contains("New players: Niccolò, Bruno, Carla and Dario.");
        assertThat(won("niccolo'")).contains("Niccolò").doesNotContain("New");
        assertThat(won("Nicolo")).contains("\nNicolo is new here: did you mean Niccolò?");
    }

    @Test
    void whoJoinsAsMeAndIsLaterTypedIsOnePlayer() {
        say(account("7", "Anna"), "/ledger buyin me 20 Bruno 20");
        say(admin(), "/ledger cashout Anna 40");
        say(admin(), "/ledger end");
        night("20", 25);

        assertThat(standings("")).startsWith("Anna leads with +25 after 2 nights");
    }

    @Test
    void anAccountTakesANameFromAnotherOnlyAsAnAdmin() {
        won("Anna");
        assertThat(say(account("7", "xX_a_Xx"), "/players me Anna")).startsWith("Your account is now Anna");
        assertThat(say(account("7", "xX_a_Xx"), "/ledger buyin me 20"))
                .contains("Anna")
                .doesNotContain("xX");
        assertThat(say(account("8", "Other"), "/players me Anna")).contains("only an admin");

        say(account("8", "Other").withRole(Sender.Role.ADMIN), "/players me Anna");

        assertThat(say(account("8", "Other"), "/standings me")).startsWith("Anna is number 1");
        assertThat(say(account("7", "xX_a_Xx"), "/standings me")).contains("has no finished game");
    }

    @Test
    void seasonsPartTheGamesOfOneEvening() {
        won("Anna");
        assertThat(standings("season start Winter 2027")).startsWith("Only this chat's admins");
        say(admin(), "/standings season start Winter 2027");
        won("Elena");
        assertThat(standings("")).startsWith("Elena leads").contains("after 1 game", "Winter 2027");
        assertThat(say(admin(), "/standings season start Spring")).contains("still running");
        say(admin(), "/standings season end");
        say(admin(), "/classifica inizia stagione La Primavera");
        won("Fabio");

        assertThat(standings("")).startsWith("Fabio leads").contains("after 1 game", "La Primavera");
        assertThat(standings("winter 2027")).startsWith("Elena leads").contains("after 1 game");
        assertThat(standings("games Winter 2027")).contains("Game 2").doesNotContain("Game 1", "Game 3");
        assertThat(standings("last season")).startsWith("Elena leads");
        assertThat(standings("game:1")).contains("Anna");
        assertThat(standings("all")).contains("after 3 games");
    }

    @Test
    void aNightWithNoSignCountsUnderTheOnlyCurrency() {
        night("20", 21);
        night("CHF 20", 22);
        assertThat(standings("")).contains("3 after 2 nights", "CHF");

        night("$20", 24);
        assertThat(standings(""))
                .startsWith("Anna leads with +$4 after 1 night")
                .contains(" in CHF", " in $", "with no currency");
    }

    @Test
    void aGamesDayIsItsEveningInTheChatsZone() {
        Clock night = Clock.fixed(Instant.parse("2026-03-02T04:30:00Z"), ZoneOffset.UTC);
        chat = new ChatService(Player.REFEREE, SqlStorage.on(open(), night), night, ZoneId.of("Asia/Tokyo"));
        night("20", 21);
        say(admin(), "/settings zone:Rome");
        night("20", 22);

        assertThat(standings("games")).contains("Night 1 · 2026-03-02", "Night 2 · 2026-03-01");
        assertThat(standings("tonight")).startsWith("Anna leads with +2 after 1 night");
    }

    @Test
    void aNightIsRemovedLikeAnyGame() {
        night("20", 25);
        won("Anna");

        assertThat(say(admin(), "/standings remove 1")).isEqualTo("Game 1 is removed");
        assertThat(say(admin(), "/standings remove 2")).isEqualTo("Game 2 is removed");
    }

    @Test
    void anAccountWithNoGamesIsToldHowToClaimAName() {
        won("Anna");

        assertThat(say(account("7", "Zoe"), "/standings me")).startsWith("Your account has no finished game here");
    }

    @Test
    void forgettingErasesPlayersAndSeasons() {
        won("Anna");
        List.of("/players alias Boss Anna", "/standings season start Winter", "/standings forget confirm")
                .forEach(line -> say(admin(), line));

        assertThat(say(admin(), "/players")).startsWith("No players yet");
        assertThat(standings("seasons")).doesNotContain("Winter ·");
    }
}
