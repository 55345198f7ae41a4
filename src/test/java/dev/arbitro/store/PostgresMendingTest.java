package dev.arbitro.store;

import dev.arbitro.testing.Postgres;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

@EnabledIfEnvironmentVariable(named = Postgres.VARIABLE, matches = ".+")
class PostgresMendingTest extends MendingContract {
    private final String url = Postgres.freshUrl();

    @Override
    Database connect() {
        return Database.postgres(url);
    }

    @Override
    Connection plainConnection() throws SQLException {
        return DriverManager.getConnection(url);
    }
}
