/* A complete Newtonian game for ace: one tug, one spinning station and a moon in the way. Metres and seconds.
 * It prints the tug's place, nose and main engine every two seconds. */
#include <dockit/ace.h>
#include <math.h>
#include <stdio.h>

static ace_vec3 plus(ace_vec3 u, double k, ace_vec3 v) {
    const ace_vec3 sum = {u.x + k * v.x, u.y + k * v.y, u.z + k * v.z};
    return sum;
}

static double size(ace_vec3 v) { return hypot(hypot(v.x, v.y), v.z); }

/* Turns the axis `from` toward the axis `to`. */
static void turn(ace_vec3* from, ace_vec3* to, double angle) {
    const ace_vec3 before = *from;
    *from = plus(plus(before, cos(angle) - 1, before), sin(angle), *to);
    *to = plus(plus(*to, cos(angle) - 1, *to), -sin(angle), before);
}

/* A command is a share of the thrust in one direction, or if negative of the thrust in the other. */
static double push(double share, double thrust, double reverse_thrust) {
    return share * (share > 0 ? thrust : reverse_thrust);
}

/* The game's own physics. */
static void fly(ace_drift_ship* ship, const ace_drift_limits* limits, ace_drift_command command, double dt) {
    const ace_axes with = limits->thrust;
    const ace_axes against = limits->reverse_thrust;
    ship->velocity =
        plus(ship->velocity, dt * push(command.thrust.forward, with.forward, against.forward), ship->forward);
    ship->velocity = plus(ship->velocity, dt * push(command.thrust.up, with.up, against.up), ship->up);
    ship->velocity = plus(ship->velocity, dt * push(command.thrust.right, with.right, against.right), ship->right);
    ship->position = plus(ship->position, dt, ship->velocity);

    ship->rates.roll += dt * command.torque.roll * limits->turn_acceleration.roll;
    ship->rates.pitch += dt * command.torque.pitch * limits->turn_acceleration.pitch;
    ship->rates.yaw += dt * command.torque.yaw * limits->turn_acceleration.yaw;
    turn(&ship->up, &ship->right, dt * ship->rates.roll);
    turn(&ship->forward, &ship->up, dt * ship->rates.pitch);
    turn(&ship->forward, &ship->right, dt * ship->rates.yaw);
}

int main(void) {
    ace_port station = {.axis = {0, 0, 1},
                        .up = {0, 1, 0},
                        .right = {1, 0, 0},
                        .spin = 0.1,
                        .slot_width = 90,
                        .slot_height = 40,
                        .keep_out_radius = 200,
                        .dock_distance = 150,
                        .contact_speed = 10};
    const ace_obstacle moon = {.position = {750, 0, 2300}, .radius = 300};
    ace_drift_input input = {
        .ship = {.position = {1000, 0, 3600}, .forward = {1, 0, 0}, .up = {0, 1, 0}, .right = {0, 0, 1}},
        .limits = {.thrust = {.forward = 12, .up = 1.5, .right = 1.5},
                   .reverse_thrust = {.forward = 1.5, .up = 1.5, .right = 1.5},
                   .turn_acceleration = {.roll = 0.5, .pitch = 0.3, .yaw = 0.3},
                   .hull_radius = 8},
        .port = &station,
        .obstacles = &moon,
        .obstacle_count = 1,
        .time_step = 1.0 / 60};
    ace_drift_ship* ship = &input.ship;
    ace_drift_pilot pilot = {0};

    puts("time      x      z  nose x  nose z  engine  speed  phase");
    for (int step = 0; step < 60 * 600; ++step) {
        const ace_drift_command command = ace_drift_decide(&pilot, &input);
        if (command.status != ACE_STATUS_OK) {
            printf("cannot dock: %s\n", ace_status_description(command.status));
            return 1;
        }
        if (step % 120 == 0) {
            printf("%4d %6.0f %6.0f %7.2f %7.2f %7.2f %6.1f  %s\n", step / 60, ship->position.x, ship->position.z,
                   ship->forward.x, ship->forward.z, command.thrust.forward, size(ship->velocity),
                   ace_phase_name(command.phase));
        }

        fly(ship, &input.limits, command, input.time_step);
        turn(&station.up, &station.right, station.spin * input.time_step);

        /* The game's own docking test. */
        const ace_vec3 at = ship->position;
        if (size(at) < station.dock_distance) {
            const int in_slot = at.z > 0 && hypot(at.x, at.y) < station.slot_height / 2 - input.limits.hull_radius;
            const int level = fabs(ship->right.x * station.right.x + ship->right.y * station.right.y) > 0.83;
            const int docked = in_slot && level && size(ship->velocity) <= station.contact_speed;
            printf("%s after %.1f s\n", docked ? "docked" : "crashed", step * input.time_step);
            return !docked;
        }
    }
    puts("out of time");
    return 1;
}
