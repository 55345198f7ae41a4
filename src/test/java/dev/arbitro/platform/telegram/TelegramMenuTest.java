package dev.arbitro.platform.telegram;

import static dev.arbitro.testing.LoopbackTelegram.ADMIN;
import static dev.arbitro.testing.LoopbackTelegram.GROUP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.testing.Call;
import java.util.List;
import org.junit.jupiter.api.Test;

class TelegramMenuTest extends TelegramFixture {

    @Test
    void aChatHasAMenuOfItsOwnWhileItHidesGames() {
        start();
        telegram.say(telegram.message(GROUP, ADMIN, "/settings games:poker"));

        List<Call> menus = telegram.await("setMyCommands.*chat_id", 2);
        assertThat(menus).map(menu -> menu.at("/language_code")).containsExactly("", "it");
        assertThat(menus).map(menu -> menu.at("/scope/chat_id")).containsOnly(Long.toString(GROUP));
        assertThat(menus.get(0).body().findValuesAsText("command"))
                .contains("poker", "ledger", "help", "settings")
                .doesNotContain("riichi", "table", "shout");

        telegram.say(telegram.message(GROUP, 1, "/settings"));
        telegram.say(telegram.message(GROUP, ADMIN, "/settings games:all"));

        assertThat(telegram.await("deleteMyCommands", 2))
                .map(menu -> menu.at("/scope/chat_id"))
                .containsOnly(Long.toString(GROUP));
        assertThat(telegram.served("setMyCommands.*chat_id")).hasSize(2);
    }

    @Test
    void theMenuFollowsAGroupToItsSupergroupAndGoesWithItsSettings() {
        start();
        telegram.say(telegram.message(GROUP, ADMIN, "/settings games:mcr"));
        assertThat(telegram.await("setMyCommands.*chat_id", 2).get(0).body().findValuesAsText("description"))
                .noneMatch(line -> line.contains("riichi"));

        telegram.push("message", telegram.message(-1001, 1, "").put("migrate_from_chat_id", GROUP));
        assertThat(telegram.await("setMyCommands.*chat_id", 4).get(3).at("/scope/chat_id"))
                .isEqualTo("-1001");

        telegram.say(telegram.message(-1001, ADMIN, "/standings forget confirm"));
        assertThat(telegram.await("deleteMyCommands", 2))
                .map(menu -> menu.at("/scope/chat_id"))
                .containsOnly("-1001");
    }
}
