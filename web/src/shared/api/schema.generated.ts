// Generated from openapi.json by "npm run openapi". Do not edit.

export interface paths {
    "/health/live": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether the process is running */
        get: operations["Health_live"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/health/ready": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether the process can reach its database */
        get: operations["Health_ready"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/catalogues/truck-types": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List or search the truck types */
        get: operations["Catalogues_truckTypes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/catalogues/truck-bodies": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the body families of trucks */
        get: operations["Catalogues_truckBodies"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/catalogues/places": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List or search the wilayats, ports and other freight sites */
        get: operations["Catalogues_places"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/catalogues/governorates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the governorates */
        get: operations["Catalogues_governorates"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/catalogues/cargo-units": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the cargo units */
        get: operations["Catalogues_cargoUnits"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/catalogues/incoterms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the codes that a shipment may carry */
        get: operations["Catalogues_incoterms"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/catalogues/distance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Estimate the road distance between two places */
        get: operations["Catalogues_distance"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/catalogues/map": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read where map tiles come from */
        get: operations["Catalogues_map"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/uploads/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Open a file by its signed path or with a party's token */
        get: operations["Files_open"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the rates and terms in force */
        get: operations["Settings_read"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Change rates and terms for what is accepted from now on */
        put: operations["Settings_update"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/notifications/my-notifications": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List my notifications */
        get: operations["Notifications_listMine"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/notifications/unread-count": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Count my unread notifications */
        get: operations["Notifications_countUnread"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/notifications/read-all": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Mark all my notifications as read, and count them */
        put: operations["Notifications_markAllRead"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/notifications/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Mark a notification as read */
        put: operations["Notifications_markRead"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/notifications": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** As an admin, write to a user; as a party, get the notification already made for the other party */
        post: operations["Notifications_send"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/broadcasts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Notify a whole role through the queue, and count its accounts */
        post: operations["Broadcasts_send"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/site": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read who runs the market, how to reach them, and the rates that the terms quote */
        get: operations["Site_read"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/contact-messages/create": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Write to the admins */
        post: operations["ContactMessages_send"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/contact-messages/mark-handled/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Record that a message has been dealt with */
        put: operations["ContactMessages_markHandled"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/credit/my-balance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read my balance, holds, limit and earnings */
        get: operations["Credit_balance"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/receipts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List receipts */
        get: operations["AdminReceipts_list"];
        put?: never;
        /** Record a client's bank transfer */
        post: operations["Credit_recordReceipt"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/refunds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Record a transfer of a client's unheld credit back to its bank */
        post: operations["Credit_refund"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/adjustments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Adjust a balance or earnings at the platform's own cost or gain */
        post: operations["Credit_adjust"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/users/set-terms/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Grant or end monthly terms, with their credit limit */
        put: operations["Credit_setTerms"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/fleet/my-bookings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List, by day, when my trucks and drivers are booked */
        get: operations["Fleet_listBookings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/trucks/my-trucks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List my trucks */
        get: operations["Trucks_listMine"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/trucks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read one of my trucks */
        get: operations["Trucks_read"];
        put?: never;
        post?: never;
        /** Archive a truck that is not booked */
        delete: operations["Trucks_archive"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/trucks/create": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add a truck */
        post: operations["Trucks_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/trucks/update/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Edit a truck */
        put: operations["Trucks_update"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/trucks/restore/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Bring an archived truck back */
        put: operations["Trucks_restore"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/drivers/my-drivers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List my drivers */
        get: operations["Drivers_listMine"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/drivers/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read one of my drivers */
        get: operations["Drivers_read"];
        put?: never;
        post?: never;
        /** Archive a driver that is not booked */
        delete: operations["Drivers_archive"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/drivers/create": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add a driver */
        post: operations["Drivers_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/drivers/update/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Edit a driver */
        put: operations["Drivers_update"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/drivers/restore/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Bring an archived driver back */
        put: operations["Drivers_restore"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/auth/register": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Open a client or carrier account, and sign in */
        post: operations["Auth_register"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/auth/authenticate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign in */
        post: operations["Auth_signIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/auth/current": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the signed-in user, or an API key's owner, with the token that was sent */
        get: operations["Auth_current"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/auth/logout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End the token that was sent */
        post: operations["Auth_signOut"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/auth/forgot-password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** E-mail a link for choosing a new password */
        put: operations["Auth_forgotPassword"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/auth/reset-password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Set a new password, and end all tokens */
        put: operations["Auth_resetPassword"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/users/block/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Block a user, and end their tokens */
        put: operations["UserAdmin_block"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/users/unblock/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Let a blocked user sign in again */
        put: operations["UserAdmin_unblock"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/users/require-password-reset/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Make a user reset their password, and end their tokens */
        put: operations["UserAdmin_requirePasswordReset"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/users/grant-hybrid/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Let a client or carrier act as both */
        put: operations["UserAdmin_grantHybrid"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/users/verify/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Mark a carrier as verified */
        put: operations["UserAdmin_verify"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/users/unverify/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Take away the mark of a verified carrier */
        put: operations["UserAdmin_unverify"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/notifications/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Follow my notifications and changes as server-sent events */
        get: operations["Live_stream"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/profile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Edit my profile */
        put: operations["Profile_update"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/profile/picture": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove my picture */
        delete: operations["Profile_removePicture"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/profile/change-password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Change my password, which ends all my tokens and answers a new one */
        put: operations["Profile_changePassword"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/profile/email-preferences": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read which e-mails I get */
        get: operations["Profile_readEmailPreferences"];
        /** Choose which e-mails I get */
        put: operations["Profile_chooseEmails"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/profile/devices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List where I am signed in: this device, then the last used */
        get: operations["Profile_listDevices"];
        put?: never;
        post?: never;
        /** Sign out everywhere but here */
        delete: operations["Profile_signOutOthers"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/profile/devices/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Sign a device out */
        delete: operations["Profile_signOut"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/colleagues/my-colleagues": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List my colleagues */
        get: operations["Colleagues_listMine"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/colleagues/update/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Change a colleague's role */
        put: operations["Colleagues_changeRole"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/colleagues/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove a colleague, which ends their tokens at once */
        delete: operations["Colleagues_remove"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/invitations/my-invitations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List my invitations that nobody has accepted yet */
        get: operations["Invitations_listMine"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/invitations/create": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Invite a colleague by e-mail */
        post: operations["Invitations_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/invitations/resend/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Send an invitation again, with a new link that replaces the old */
        put: operations["Invitations_resend"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/invitations/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke an invitation */
        delete: operations["Invitations_revoke"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/invitations/received/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the invitation that a link is for */
        get: operations["Invitations_read"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/invitations/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Accept an invitation, with the terms and the privacy policy, and sign in */
        post: operations["Invitations_accept"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/api-keys/my-api-keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List my API keys */
        get: operations["ApiKeys_listMine"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/api-keys/create": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make an API key, which is shown only in this answer */
        post: operations["ApiKeys_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/api-keys/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke an API key at once */
        delete: operations["ApiKeys_revoke"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/addresses/my-addresses": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List my saved addresses, by name */
        get: operations["Addresses_listMine"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/addresses/create": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Save an address with its contact */
        post: operations["Addresses_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/addresses/update/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Edit a saved address */
        put: operations["Addresses_update"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/addresses/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a saved address; shipments keep their copy of it */
        delete: operations["Addresses_remove"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/lane-alerts/my-alerts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the lanes that I want to hear of */
        get: operations["LaneAlerts_listMine"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/lane-alerts/create": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Save a lane. With any saved, only new loads on them are announced to me */
        post: operations["LaneAlerts_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/lane-alerts/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove a lane alert */
        delete: operations["LaneAlerts_delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/contracts/my-contracts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the contracts I posted or bid on; for an admin, all */
        get: operations["Contracts_listMine"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/contracts/requests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the contracts that are receiving offers */
        get: operations["Contracts_listAvailable"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/contracts/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a contract */
        get: operations["Contracts_read"];
        put?: never;
        post?: never;
        /** Delete a contract that has no offers */
        delete: operations["Contracts_delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/contracts/timeline/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List what happened to a contract, for its owner and bidders; a bidder sees no rival's steps */
        get: operations["Contracts_listTimeline"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/contracts/create": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Post a contract */
        post: operations["Contracts_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/contracts/update/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Edit a contract that has no offers, or give one its missing file */
        put: operations["Contracts_update"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/contract-offers/contract/{contractId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the offers on my contract: the accepted one, then the newest */
        get: operations["ContractOffers_listOnContract"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/contract-offers/my-offer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read my offer on a contract, or null */
        get: operations["ContractOffers_readMine"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/contract-offers/my-turn": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the offers that wait for my move */
        get: operations["ContractOffers_listMyTurn"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/contract-offers/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read an offer that I made or received */
        get: operations["ContractOffers_read"];
        put?: never;
        post?: never;
        /** Withdraw my pending offer */
        delete: operations["ContractOffers_withdraw"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/contract-offers/create": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make an offer on a contract */
        post: operations["ContractOffers_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/contract-offers/update/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Edit my offer before its initial acceptance */
        put: operations["ContractOffers_update"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/contract-offers/proceed-negociation/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Give initial acceptance, and send the contract for signing */
        put: operations["ContractOffers_acceptInitially"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/contract-offers/sign/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Upload the signed contract */
        put: operations["ContractOffers_sign"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/contract-offers/restart/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Take back an initial acceptance, after a wrong upload */
        put: operations["ContractOffers_restart"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/contract-offers/reject/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Reject a pending offer */
        put: operations["ContractOffers_reject"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/contracts/award/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Award a contract to a signed offer, and reject the others */
        put: operations["ContractClosing_award"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/contracts/cancel/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Cancel a contract that is receiving offers, and reject them */
        put: operations["ContractClosing_cancel"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/contracts/award-record/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download the record of the award, for its two parties and admins */
        get: operations["ContractClosing_record"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipments/my-shipments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the shipments I posted or have the trip of; for an admin, all */
        get: operations["Shipments_listMine"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipments/requests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the loads that are receiving offers */
        get: operations["Shipments_listRequests"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a shipment */
        get: operations["Shipments_read"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipments/timeline/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List what happened to a shipment, for its owner and its haulier */
        get: operations["Shipments_listTimeline"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipments/create": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Post a load to the market, or call it off under a contract */
        post: operations["Shipments_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipments/update/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Edit a load that has no pending offer, or the contacts and reference until delivery */
        put: operations["Shipments_update"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipments/renew-tracking-link/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Replace the tracking link, so that the old one stops working */
        put: operations["Shipments_renewTrackingLink"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipment-offers/shipment/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the offers on my shipment */
        get: operations["ShipmentOffers_listOnShipment"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipment-offers/my-offers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the offers I made on loads */
        get: operations["ShipmentOffers_listMine"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipment-offers/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read an offer that I made or received */
        get: operations["ShipmentOffers_read"];
        put?: never;
        post?: never;
        /** Withdraw my pending offer */
        delete: operations["ShipmentOffers_withdraw"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipment-offers/create": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Bid on a load with a truck and a driver, which books nothing */
        post: operations["ShipmentOffers_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipment-offers/update/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Edit my pending offer */
        put: operations["ShipmentOffers_update"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipment-offers/accept/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Accept an offer: hold the money, book the truck and driver, and reject the rest */
        put: operations["ShipmentOffers_accept"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipment-offers/reject/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Reject a pending offer */
        put: operations["ShipmentOffers_reject"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/trips/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the trip of a driver link */
        get: operations["TripLinks_read"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/trips/waybill/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Print the waybill of a driver link */
        get: operations["TripLinks_waybill"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/trips/progress/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Report a milestone. A repeat, or one that the trip has passed, changes nothing */
        put: operations["TripLinks_reach"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/trips/deliver/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Report the delivery with its proof. A repeat changes nothing */
        put: operations["TripLinks_deliver"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/trips/position/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Share the truck's position. Only the latest is kept, and only until delivery */
        put: operations["TripLinks_locate"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/tracking/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Follow the shipment of a tracking link */
        get: operations["TripLinks_track"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipments/waybill/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Print the waybill of a shipment that has a carrier */
        get: operations["Trips_waybill"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipments/progress/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Record a milestone for the driver. A repeat changes nothing */
        put: operations["Trips_reach"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipments/deliver/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Record the delivery with its proof. A repeat changes nothing */
        put: operations["Trips_deliver"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipments/swap/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Change the truck or the driver, or neither; the old driver link dies */
        put: operations["Trips_swap"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipments/back-out/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Give a planned trip back */
        put: operations["Trips_backOut"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipments/cancel/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Cancel a shipment, for the fee that it shows */
        put: operations["Trips_cancel"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipments/confirm-delivery/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Confirm the delivery, which pays the carrier */
        put: operations["Trips_confirm"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipments/dispute/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Dispute the delivery, which keeps the money held */
        put: operations["Trips_dispute"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipments/resolve-dispute/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Settle a disputed delivery at a given amount */
        put: operations["Trips_resolveDispute"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipments/confirm-call-off/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Confirm a call-off, which books a truck and a driver */
        put: operations["CallOffs_confirm"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipments/confirm-call-offs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Confirm several call-offs, and learn of each how it went */
        put: operations["CallOffs_confirmEach"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipments/decline-call-off/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Decline a call-off, which counts against me */
        put: operations["CallOffs_decline"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipments/post-to-market/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Post a failed call-off as a new spot load, and answer that */
        put: operations["CallOffs_postToMarket"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/contracts/performance/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read how an awarded contract is going, for its two parties and admins */
        get: operations["RunningContracts_readPerformance"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/contracts/call-off-quote/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read what calling off a load for a day would cost */
        get: operations["RunningContracts_quote"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/contracts/give-notice/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Give 30 days' notice, which cancels the call-offs after that day */
        put: operations["RunningContracts_giveNotice"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/contracts/end/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** End a running contract today, and cancel the call-offs that are not loaded */
        put: operations["RunningContracts_end"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/schedules/contract/{contractId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the weekly schedules of a running contract, for its two parties and admins */
        get: operations["Schedules_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/schedules/create": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Set a weekly pattern, whose loads are called off three days ahead, from tomorrow on */
        post: operations["Schedules_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/schedules/update/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Change, pause or resume a schedule. Loads that it has made stay */
        put: operations["Schedules_update"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/schedules/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove a schedule. Loads that it has made stay */
        delete: operations["Schedules_delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/imports/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read an import's progress */
        get: operations["Imports_read"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/imports/rows/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List what became of an import's rows, by line */
        get: operations["Imports_listRows"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipments/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Import loads and call-offs from a spreadsheet, or preview that */
        post: operations["ShipmentSheets_import"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipments/import/template": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download the template for importing shipments */
        get: operations["ShipmentSheets_template"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipments/my-shipments/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Export my shipments, with the list's filters */
        get: operations["ShipmentSheets_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/trucks/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Import trucks from a spreadsheet, or preview that */
        post: operations["TruckSheets_import"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/trucks/import/template": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download the template for importing trucks */
        get: operations["TruckSheets_template"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/trucks/my-trucks/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Export my trucks, with the list's filters */
        get: operations["TruckSheets_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/drivers/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Import drivers from a spreadsheet, or preview that */
        post: operations["DriverSheets_import"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/drivers/import/template": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download the template for importing drivers */
        get: operations["DriverSheets_template"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/drivers/my-drivers/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Export my drivers, with the list's filters */
        get: operations["DriverSheets_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipments/price-guide": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read what recent loads on a lane went for, as rounded quartiles */
        get: operations["Guidance_readPriceGuide"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/shipments/return-loads/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the ten open loads that would save my trip the most empty kilometres on its way back */
        get: operations["Guidance_listReturnLoads"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/top-ups/my-top-ups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the transfers I reported; for an admin, all */
        get: operations["TopUps_listMine"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/top-ups/create": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Report a bank transfer with its slip */
        post: operations["TopUps_report"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/top-ups/confirm/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Confirm a reported transfer, which credits it */
        put: operations["TopUps_confirm"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/top-ups/refuse/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Refuse a reported transfer, and tell the client why */
        put: operations["TopUps_refuse"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/payouts/my-payouts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List my payouts; for an admin, all */
        get: operations["Payouts_listMine"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/payouts/next": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read when I am next paid, and how much */
        get: operations["Payouts_next"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/payout-runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Prepare a payout for each carrier that is due one */
        post: operations["Payouts_prepare"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/payout-runs/{id}/bank-file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download the pending payouts of a run, for the bank */
        get: operations["Payouts_bankFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/payouts/mark-paid/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Record that the bank paid a payout */
        put: operations["Payouts_markPaid"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/payouts/mark-failed/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Record that the bank returned a payout */
        put: operations["Payouts_markFailed"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/invoices/my-invoices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the invoices and credit notes to me or in my name; for an admin, all */
        get: operations["Invoices_listMine"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/invoices/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read an invoice or a credit note */
        get: operations["Invoices_read"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/invoices/{id}/pdf": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download an invoice or a credit note as it was issued */
        get: operations["Invoices_pdf"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/credit-notes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Credit part or all of a freight invoice */
        post: operations["Invoices_issueCreditNote"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/credit/my-movements": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List every movement of my balance or my earnings */
        get: operations["Bills_listMovements"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/bills/my-bills": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List my bills, one for each period on monthly terms */
        get: operations["Bills_listMine"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/bills/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a bill with its lines */
        get: operations["Bills_read"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/bills/{id}/pdf": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download a bill as a statement, which is provisional until it is closed */
        get: operations["Bills_pdf"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/bills/{id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download the lines of a bill as CSV or XLSX */
        get: operations["Bills_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/webhooks/my-webhooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List my webhooks */
        get: operations["Webhooks_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/webhooks/create": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add a webhook. Its secret is shown this once */
        post: operations["Webhooks_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/webhooks/update/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Change a webhook, or turn it on or off */
        put: operations["Webhooks_update"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/webhooks/rotate-secret/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Get a new secret. The old one signs beside it for 24 hours */
        put: operations["Webhooks_rotateSecret"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/webhooks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove a webhook, with its log */
        delete: operations["Webhooks_delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/webhooks/test/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a webhook a test event, once */
        post: operations["Webhooks_sendTest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/webhooks/deliveries/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a webhook’s deliveries of the last 30 days, with their attempts */
        get: operations["Webhooks_listDeliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/webhooks/replay/{deliveryId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Send one delivery again, under the same webhook-id */
        put: operations["Webhooks_replay"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/webhooks/replay-failed/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Send a webhook’s oldest 1,000 failed deliveries again */
        put: operations["Webhooks_replayFailed"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/reports/trial-balance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the balance of every book and account */
        get: operations["Reports_trialBalance"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/reports/aged-debt": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read what clients owe today, by how long it is overdue */
        get: operations["Reports_agedDebt"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/reports/vat-summary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the VAT on the documents of some days, by issuer and rate */
        get: operations["Reports_vatSummary"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/reports/journal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download every line of the ledger for some days */
        get: operations["Reports_journal"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/profile/my-data": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download all that is stored about me, and about the account if I own it, as one JSON file */
        get: operations["Privacy_downloadData"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/profile/closing-check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read what keeps my account from being closed */
        get: operations["Privacy_checkClosing"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/profile/close": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Close my account for good, which anonymises it and keeps its financial records */
        put: operations["Privacy_close"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/users": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List users */
        get: operations["AdminUsers_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/users/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download all users that match, as CSV or XLSX */
        get: operations["AdminUsers_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/users/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read one of the users */
        get: operations["AdminUsers_read"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/clients": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List clients */
        get: operations["AdminClients_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/clients/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download all clients that match, as CSV or XLSX */
        get: operations["AdminClients_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/clients/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read one of the clients */
        get: operations["AdminClients_read"];
        /** Correct a client's details */
        put: operations["AdminEdits_editClient"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/partners": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List partners */
        get: operations["AdminPartners_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/partners/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download all partners that match, as CSV or XLSX */
        get: operations["AdminPartners_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/partners/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read one of the partners */
        get: operations["AdminPartners_read"];
        /** Correct a carrier's details */
        put: operations["AdminEdits_editPartner"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/colleagues": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List colleagues */
        get: operations["AdminColleagues_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/colleagues/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download all colleagues that match, as CSV or XLSX */
        get: operations["AdminColleagues_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/colleagues/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read one of the colleagues */
        get: operations["AdminColleagues_read"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/balances": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List balances */
        get: operations["AdminBalances_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/balances/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download all balances that match, as CSV or XLSX */
        get: operations["AdminBalances_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/balances/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read one of the balances */
        get: operations["AdminBalances_read"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/trucks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List trucks */
        get: operations["AdminTrucks_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/trucks/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download all trucks that match, as CSV or XLSX */
        get: operations["AdminTrucks_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/trucks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read one of the trucks */
        get: operations["AdminTrucks_read"];
        /** Correct a truck */
        put: operations["AdminEdits_editTruck"];
        post?: never;
        /** Archive a truck that is not booked */
        delete: operations["AdminEdits_archiveTruck"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/drivers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List drivers */
        get: operations["AdminDrivers_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/drivers/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download all drivers that match, as CSV or XLSX */
        get: operations["AdminDrivers_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/drivers/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read one of the drivers */
        get: operations["AdminDrivers_read"];
        /** Correct a driver */
        put: operations["AdminEdits_editDriver"];
        post?: never;
        /** Archive a driver that is not booked */
        delete: operations["AdminEdits_archiveDriver"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/shipments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List shipments */
        get: operations["AdminShipments_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/shipments/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download all shipments that match, as CSV or XLSX */
        get: operations["AdminShipments_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/shipments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read one of the shipments */
        get: operations["AdminShipments_read"];
        /** Correct a load that has no pending offer, or the contacts of a trip */
        put: operations["AdminEdits_editShipment"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/offers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List offers */
        get: operations["AdminOffers_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/offers/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download all offers that match, as CSV or XLSX */
        get: operations["AdminOffers_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/offers/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read one of the offers */
        get: operations["AdminOffers_read"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/contracts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List contracts */
        get: operations["AdminContracts_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/contracts/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download all contracts that match, as CSV or XLSX */
        get: operations["AdminContracts_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/contracts/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read one of the contracts */
        get: operations["AdminContracts_read"];
        /** Correct a contract that has no offers */
        put: operations["AdminEdits_editContract"];
        post?: never;
        /** Delete a contract that has no offers */
        delete: operations["AdminEdits_deleteContract"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/contract-offers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List contract-offers */
        get: operations["AdminContractOffers_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/contract-offers/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download all contract-offers that match, as CSV or XLSX */
        get: operations["AdminContractOffers_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/contract-offers/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read one of the contract-offers */
        get: operations["AdminContractOffers_read"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/bills": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List bills */
        get: operations["AdminBills_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/bills/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download all bills that match, as CSV or XLSX */
        get: operations["AdminBills_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/bills/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read one of the bills */
        get: operations["AdminBills_read"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/receipts/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download all receipts that match, as CSV or XLSX */
        get: operations["AdminReceipts_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/receipts/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read one of the receipts */
        get: operations["AdminReceipts_read"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/top-ups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List top-ups */
        get: operations["AdminTopUps_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/top-ups/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download all top-ups that match, as CSV or XLSX */
        get: operations["AdminTopUps_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/top-ups/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read one of the top-ups */
        get: operations["AdminTopUps_read"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/payouts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List payouts */
        get: operations["AdminPayouts_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/payouts/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download all payouts that match, as CSV or XLSX */
        get: operations["AdminPayouts_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/payouts/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read one of the payouts */
        get: operations["AdminPayouts_read"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/invoices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List invoices */
        get: operations["AdminInvoices_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/invoices/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download all invoices that match, as CSV or XLSX */
        get: operations["AdminInvoices_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/invoices/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read one of the invoices */
        get: operations["AdminInvoices_read"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/notifications": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List notifications */
        get: operations["AdminNotifications_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/notifications/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download all notifications that match, as CSV or XLSX */
        get: operations["AdminNotifications_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/notifications/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read one of the notifications */
        get: operations["AdminNotifications_read"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/contact-messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List contact-messages */
        get: operations["AdminContactMessages_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/contact-messages/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download all contact-messages that match, as CSV or XLSX */
        get: operations["AdminContactMessages_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/contact-messages/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read one of the contact-messages */
        get: operations["AdminContactMessages_read"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List audit */
        get: operations["AdminAudit_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/audit/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download all audit that match, as CSV or XLSX */
        get: operations["AdminAudit_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/audit/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read one of the audit */
        get: operations["AdminAudit_read"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/dashboard/attention": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Count what waits for an admin */
        get: operations["Attention_read"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/dashboard/charts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the market's figures over the last days */
        get: operations["Dashboard_read"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/queues": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read whether background work is flowing */
        get: operations["Operations_read"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v0.1/admin/queues/pass": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Get a cookie that opens the queue board for 15 minutes */
        post: operations["Operations_issuePass"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /**
         * @description Why the request was refused.
         * @enum {string}
         */
        ErrorKey: "required" | "invalid_text" | "text_too_long" | "invalid_choice" | "invalid_id" | "invalid_number" | "ambiguous_number" | "too_many_decimals" | "whole_number_required" | "number_too_small" | "number_too_large" | "invalid_date" | "date_in_past" | "date_too_far" | "date_in_future" | "unknown_place" | "unknown_truck_type" | "email_required" | "invalid_email_format" | "invalid_phone_format" | "invalid_pass_format" | "password_too_long" | "pass_match" | "invalid_vat_number" | "invalid_iban" | "invalid_plate" | "invalid_url" | "pickup_in_past" | "drop_off_before_pickup" | "trip_too_long" | "load_too_heavy" | "outside_oman" | "amount_above_price" | "invalid_sort" | "invalid_range" | "unknown_filter" | "invalid_time" | "too_many_items" | "price_is_fixed" | "outside_contract_term" | "file_required" | "invalid_file" | "image_required" | "unexpected_file" | "image_too_large" | "file_too_large" | "invalid_spreadsheet" | "headings_not_found" | "column_missing" | "column_repeated" | "no_rows" | "too_many_rows" | "workbook_too_large" | "ambiguous_date" | "ambiguous_separator" | "unreadable_date" | "digits_lost" | "formula_failed" | "too_many_cells" | "repeated_in_file" | "unknown_contract" | "address_name_exist" | "too_many_addresses" | "malformed_request" | "invalid_idempotency_key" | "idempotency_key_reused" | "request_too_large" | "not_found" | "too_many_requests" | "unknown_error" | "service_unavailable" | "invalid_token" | "wrong_credentials" | "forbidden" | "wrong_password" | "carrier_not_verified" | "account_blocked" | "require_reset_password" | "mobile_user" | "no_user_email" | "email_exist" | "phone_exist" | "account_changed" | "account_in_use" | "not_your_role" | "closed_to_keys" | "read_only_key" | "already_invited" | "already_in_team" | "team_full" | "too_many_keys" | "invitation_dead" | "own_request" | "not_allowed_now" | "contract_changed" | "contract_closed" | "contract_has_offers" | "contract_not_running" | "contract_ended" | "contract_unfunded" | "notice_given" | "ends_before_notice" | "call_off_lapsed" | "already_posted" | "schedule_changed" | "too_many_schedules" | "offer_exists" | "offer_changed" | "offer_closed" | "offer_not_editable" | "offer_not_signed" | "carrier_unavailable" | "delivery_time_passed" | "shipment_changed" | "shipment_closed" | "shipment_not_editable" | "pickup_passed" | "before_pickup_day" | "not_loaded_yet" | "already_loaded" | "already_settled" | "dispute_open" | "dispute_window_closed" | "fee_changed" | "link_dead" | "unknown_truck" | "unknown_driver" | "plate_exist" | "truck_wrong_body" | "truck_too_small" | "document_expired" | "truck_busy" | "driver_busy" | "truck_archived" | "driver_archived" | "booked_for_trip" | "too_many_alerts" | "private_address" | "too_many_webhooks" | "webhook_disabled" | "unknown_client" | "credit_insufficient" | "bank_reference_exist" | "unknown_carrier" | "account_overdue" | "refund_above_credit" | "credit_note_above_invoice" | "not_a_freight_invoice" | "already_decided" | "nothing_to_pay";
        ErrorView: {
            /** @enum {string} */
            status: "error";
            /** @description Why the request was refused. */
            error: components["schemas"]["ErrorKey"];
            /** @description The same key as `error`. */
            message: components["schemas"]["ErrorKey"];
            /** @description The key of each field that was refused. */
            errors?: {
                [key: string]: components["schemas"]["ErrorKey"];
            };
        };
        HealthView: {
            /** @enum {string} */
            status: "ok";
        };
        TruckTypeView: {
            /** @description The body family. A truck fits a load of its own family. */
            body: string;
            payloadKg: number;
            code: string;
            nameEn: string;
            nameAr: string;
        };
        NamedView: {
            code: string;
            nameEn: string;
            nameAr: string;
        };
        PlaceView: {
            code: string;
            nameEn: string;
            nameAr: string;
            kind: string;
            /** @description A governorate's code. */
            governorate: string;
            lat: number;
            lon: number;
            isApproximate: boolean;
        };
        DistanceView: {
            /** @description An estimate, by the main roads. */
            km: number;
        };
        MapSourceView: {
            /** @description Absent when maps are drawn on the bundled outline alone. */
            tileUrl?: string;
            /** @description Plain text. */
            attribution?: string;
        };
        SettingsView: {
            commissionPercent: number;
            vatPercent: number;
            /** @description Of the price, for cancelling less than 24 hours before pickup. */
            lateCancellationPercent: number;
            /** @description Of the price, for cancelling once the truck has arrived. */
            arrivedCancellationPercent: number;
            /** @description How long after delivery the client may dispute it. */
            disputeWindowHours: number;
            /** @description How long after its period a bill is due. */
            paymentTermsDays: number;
            onlyVerifiedCarriersMayBid: boolean;
            /** @description Who runs the market, as its invoices name it. */
            operatorName: string;
            operatorAddress?: string;
            operatorVatNumber?: string;
            /** @description Where clients send their transfers. */
            operatorIban?: string;
            /** @description The public site shows each of these four once it is set. */
            supportEmail?: string;
            supportPhone?: string;
            appStoreUrl?: string;
            playStoreUrl?: string;
        };
        UpdateSettingsInput: {
            /** @description Percent, with up to two decimals. */
            commissionPercent?: number | string;
            /** @description Percent, with up to two decimals. */
            vatPercent?: number | string;
            /** @description Percent, with up to two decimals. */
            lateCancellationPercent?: number | string;
            /** @description Percent, with up to two decimals. */
            arrivedCancellationPercent?: number | string;
            disputeWindowHours?: number | string;
            paymentTermsDays?: number | string;
            onlyVerifiedCarriersMayBid?: boolean;
            operatorName?: string;
            operatorAddress?: string;
            /** @example OM1100000001 */
            operatorVatNumber?: string;
            operatorIban?: string;
            /** Format: email */
            supportEmail?: string;
            /**
             * @description 7 to 15 digits. Eight digits without a country code are an Omani number.
             * @example +968 9123 4567
             */
            supportPhone?: string;
            /** Format: uri */
            appStoreUrl?: string;
            /** Format: uri */
            playStoreUrl?: string;
        };
        NotificationView: {
            _id: string;
            to: string;
            /** @description In the language of `Accept-Language`, or else the user's own. */
            content: string;
            /** @description The number of the record it is about, such as CT-000123. */
            reference?: string;
            /**
             * @description The area that its link opens in.
             * @enum {string}
             */
            userType: "client" | "admin" | "carrier";
            /** @enum {string} */
            notificationType: "other" | "shipment" | "offer" | "contract";
            /** @description The record to open, or the notification's own id when it is about none. */
            objectId: string;
            isRead: boolean;
            /** Format: date-time */
            created_at: string;
        };
        CountView: {
            count: number;
        };
        SendNotificationInput: {
            to: string;
            /**
             * @description The area for the link. The recipient's home area by default.
             * @enum {string}
             */
            userType?: "admin" | "carrier" | "hybrid" | "client" | "driver" | "independentDriver";
            /** @enum {string} */
            notificationType?: "shipment" | "offer" | "contract" | "other";
            /** @description Required of an admin, and ignored from anyone else. */
            content?: string;
            objectId?: string;
        };
        BroadcastInput: {
            /**
             * @description Hybrid accounts count as clients and as carriers.
             * @enum {string}
             */
            role: "client" | "carrier" | "admin";
            content: string;
            /** @description For readers of Arabic. */
            contentAr?: string;
        };
        SiteView: {
            /** @description Who runs the market, as its invoices name it. */
            operatorName: string;
            operatorAddress?: string;
            /** @description The public site shows each of these four once it is set. */
            supportEmail?: string;
            supportPhone?: string;
            appStoreUrl?: string;
            playStoreUrl?: string;
            commissionPercent: number;
            vatPercent: number;
            /** @description Of the price, for cancelling less than 24 hours before pickup. */
            lateCancellationPercent: number;
            /** @description Of the price, for cancelling once the truck has arrived. */
            arrivedCancellationPercent: number;
            /** @description How long after delivery the client may dispute it. */
            disputeWindowHours: number;
            /** @description How long after its period a bill is due. */
            paymentTermsDays: number;
        };
        ContactMessageInput: {
            name: string;
            /** Format: email */
            email: string;
            /**
             * @description 7 to 15 digits. Eight digits without a country code are an Omani number.
             * @example +968 9123 4567
             */
            phoneNumber?: string;
            companyName?: string;
            message: string;
        };
        ContactMessageView: {
            /**
             * @description The language in which the sender was reading the site.
             * @enum {string}
             */
            lang: "en" | "ar";
            /** @enum {string} */
            status: "new" | "handled";
            _id: string;
            name: string;
            email: string;
            phoneNumber?: string;
            companyName?: string;
            message: string;
            /** @description What the admin who handled it wrote. */
            note?: string;
            /** Format: date-time */
            handledAt?: string;
            /** Format: date-time */
            created_at: string;
        };
        MarkHandledInput: {
            /** @description Kept in the audit log. */
            note?: string;
        };
        BalanceView: {
            /** @description Paid in less charged. Negative when a contracted client owes. */
            balance: number;
            /** @description Set aside for trips that have not been settled. */
            held: number;
            creditLimit: number;
            /** @description The balance and the limit, less what is held. */
            available: number;
            /** @description What a carrier is owed, apart from payouts that are on their way. */
            earnings: number;
            /** @description A bill is so long overdue that new holds are refused. */
            isOverdue: boolean;
        };
        ReceiptView: {
            _id: string;
            accountId: string;
            /** @description OMR. */
            amount: number;
            bankReference: string;
            /** Format: date-time */
            created_at: string;
        };
        ReceiptInput: {
            /** @description The client's account. */
            accountId: string;
            /** @description OMR, with up to three decimals. */
            amount: number | string;
            /** @description Unique, whatever its case and spacing. */
            bankReference: string;
            /** @description Kept in the audit log. */
            reason?: string;
        };
        CorrectionView: {
            /** @description The entry's. */
            _id: string;
            accountId: string;
            /** @description OMR. */
            amount: number;
            reference: string;
            reason: string;
            /** Format: date-time */
            created_at: string;
        };
        RefundInput: {
            /** @description The client's account. */
            accountId: string;
            /** @description OMR, with up to three decimals. */
            amount: number | string;
            /** @description Unique, whatever its case and spacing. */
            bankReference: string;
            /** @description Shown to the client. */
            reason: string;
        };
        AdjustmentInput: {
            accountId: string;
            /**
             * @description A client's balance, or a carrier's earnings.
             * @enum {string}
             */
            side: "client" | "carrier";
            /**
             * @description A credit is in the account's favour.
             * @enum {string}
             */
            direction: "credit" | "debit";
            /** @description OMR, with up to three decimals. */
            amount: number | string;
            /** @description Shown to the account. */
            reason: string;
        };
        UserView: {
            _id: string;
            /** @description The `clientId` or `carrierId` of this user's records. */
            accountId: string;
            /** @description The company's name, or an independent owner's. */
            accountName: string;
            /** @enum {string} */
            role: "client" | "admin" | "carrier" | "hybrid" | "driver" | "independentDriver";
            /** @enum {string} */
            teamRole: "operator" | "finance" | "owner";
            email: string;
            phoneNumber?: string;
            firstName?: string;
            lastName?: string;
            /** @description A public path: open `/uploads{picture}`. */
            picture?: string;
            /** @enum {string} */
            lang: "en" | "ar";
            isIndependent: boolean;
            companyName?: string;
            companyLocation?: string;
            crNumber?: string;
            /** @description The client's business sector. */
            working?: string;
            /** @description For invoices. */
            address?: string;
            vatNumber?: string;
            iban?: string;
            /** @description An admin has checked this carrier. */
            isVerified: boolean;
            /** @description Whether the account has monthly terms. It has nothing to do with winning a contract. */
            isContracted: boolean;
            /** @description OMR: the balance less open holds. */
            credit: number;
            isBlocked: boolean;
            mustResetPassword: boolean;
            /** @description The version of the terms and the privacy policy that was accepted at registration. */
            consentVersion?: string;
            /** Format: date-time */
            consentAt?: string;
            /**
             * Format: date-time
             * @description Set on an account that its owner has closed.
             */
            closedAt?: string;
            /** Format: date-time */
            created_at: string;
        };
        TermsInput: {
            /** @description Kept in the audit log. */
            reason: string;
            /** @description Whether the account has monthly terms. */
            isContracted: boolean;
            /** @description OMR. Without monthly terms it is always 0. */
            creditLimit?: number | string;
        };
        BookingView: {
            /** @enum {string} */
            kind: "driver" | "truck";
            /** @description The truck's or the driver's id. */
            memberId: string;
            day: string;
            shipmentId: string;
            shipmentNumber: string;
            pickUpPlace: string;
            dropOffPlace: string;
        };
        PaperWarningView: {
            /**
             * @description The field that holds the date.
             * @enum {string}
             */
            paper: "registrationExpiry" | "insuranceExpiry" | "operatingCardExpiry" | "licenceExpiry";
            /** @description The last day on which it is good. */
            expiry: string;
            isExpired: boolean;
        };
        TruckView: {
            plateNumber: string;
            truckType: string;
            registrationExpiry?: string;
            insuranceExpiry?: string;
            /** @description Of the Naql operating card. */
            operatingCardExpiry?: string;
            opalFile?: string;
            standardFile?: string;
            _id: string;
            carrierId: string;
            /** @description A signed path, like the other files. */
            picture?: string;
            document?: string;
            /** @description Papers that have expired or will within 30 days, the most urgent first. */
            warnings: components["schemas"]["PaperWarningView"][];
            isArchived: boolean;
            /** Format: date-time */
            created_at: string;
        };
        CreateTruckInput: {
            /** @example 4821 AB */
            plateNumber: string;
            /** @description A truck type from the catalogue, by its code or its name in either script. */
            truckType: string;
            /**
             * @description The last day on which the paper is good.
             * @example 2027-03-01
             */
            registrationExpiry?: string;
            /**
             * @description The last day on which the paper is good.
             * @example 2027-03-01
             */
            insuranceExpiry?: string;
            /**
             * @description The last day on which the paper is good.
             * @example 2027-03-01
             */
            operatingCardExpiry?: string;
            /**
             * Format: binary
             * @description JPEG, PNG or WebP, up to 10 MB.
             */
            picture?: Blob;
            /**
             * Format: binary
             * @description JPEG, PNG, WebP or PDF, up to 10 MB.
             */
            document?: Blob;
            /**
             * Format: binary
             * @description JPEG, PNG, WebP or PDF, up to 10 MB.
             */
            opalFile?: Blob;
            /**
             * Format: binary
             * @description JPEG, PNG, WebP or PDF, up to 10 MB.
             */
            standardFile?: Blob;
        };
        UpdateTruckInput: {
            /** @example 4821 AB */
            plateNumber?: string;
            /** @description A truck type from the catalogue, by its code or its name in either script. */
            truckType?: string;
            /**
             * @description The last day on which the paper is good.
             * @example 2027-03-01
             */
            registrationExpiry?: string;
            /**
             * @description The last day on which the paper is good.
             * @example 2027-03-01
             */
            insuranceExpiry?: string;
            /**
             * @description The last day on which the paper is good.
             * @example 2027-03-01
             */
            operatingCardExpiry?: string;
            /**
             * Format: binary
             * @description JPEG, PNG or WebP, up to 10 MB.
             */
            picture?: Blob;
            /**
             * Format: binary
             * @description JPEG, PNG, WebP or PDF, up to 10 MB.
             */
            document?: Blob;
            /**
             * Format: binary
             * @description JPEG, PNG, WebP or PDF, up to 10 MB.
             */
            opalFile?: Blob;
            /**
             * Format: binary
             * @description JPEG, PNG, WebP or PDF, up to 10 MB.
             */
            standardFile?: Blob;
        };
        DriverView: {
            firstName: string;
            lastName: string;
            phoneNumber: string;
            /**
             * @description The language that the driver page opens in. Without it, the phone's own.
             * @enum {string}
             */
            lang?: "en" | "ar";
            licenceExpiry?: string;
            workCertificate?: string;
            _id: string;
            carrierId: string;
            /** @description A signed path, like the other files. */
            picture?: string;
            document?: string;
            /** @description Papers that have expired or will within 30 days, the most urgent first. */
            warnings: components["schemas"]["PaperWarningView"][];
            isArchived: boolean;
            /** Format: date-time */
            created_at: string;
        };
        CreateDriverInput: {
            firstName: string;
            lastName: string;
            /**
             * @description 7 to 15 digits. Eight digits without a country code are an Omani number.
             * @example +968 9123 4567
             */
            phoneNumber: string;
            /** @enum {string} */
            lang?: "en" | "ar";
            /**
             * @description The last day on which the paper is good.
             * @example 2027-03-01
             */
            licenceExpiry?: string;
            /**
             * Format: binary
             * @description JPEG, PNG or WebP, up to 10 MB.
             */
            picture?: Blob;
            /**
             * Format: binary
             * @description JPEG, PNG, WebP or PDF, up to 10 MB.
             */
            document?: Blob;
            /**
             * Format: binary
             * @description JPEG, PNG, WebP or PDF, up to 10 MB.
             */
            workCertificate?: Blob;
        };
        UpdateDriverInput: {
            firstName?: string;
            lastName?: string;
            /**
             * @description 7 to 15 digits. Eight digits without a country code are an Omani number.
             * @example +968 9123 4567
             */
            phoneNumber?: string;
            /** @enum {string} */
            lang?: "en" | "ar";
            /**
             * @description The last day on which the paper is good.
             * @example 2027-03-01
             */
            licenceExpiry?: string;
            /**
             * Format: binary
             * @description JPEG, PNG or WebP, up to 10 MB.
             */
            picture?: Blob;
            /**
             * Format: binary
             * @description JPEG, PNG, WebP or PDF, up to 10 MB.
             */
            document?: Blob;
            /**
             * Format: binary
             * @description JPEG, PNG, WebP or PDF, up to 10 MB.
             */
            workCertificate?: Blob;
        };
        SessionView: {
            _id: string;
            /** @description The `clientId` or `carrierId` of this user's records. */
            accountId: string;
            /** @description The company's name, or an independent owner's. */
            accountName: string;
            /** @enum {string} */
            role: "client" | "admin" | "carrier" | "hybrid" | "driver" | "independentDriver";
            /** @enum {string} */
            teamRole: "operator" | "finance" | "owner";
            email: string;
            phoneNumber?: string;
            firstName?: string;
            lastName?: string;
            /** @description A public path: open `/uploads{picture}`. */
            picture?: string;
            /** @enum {string} */
            lang: "en" | "ar";
            isIndependent: boolean;
            companyName?: string;
            companyLocation?: string;
            crNumber?: string;
            /** @description The client's business sector. */
            working?: string;
            /** @description For invoices. */
            address?: string;
            vatNumber?: string;
            iban?: string;
            /** @description An admin has checked this carrier. */
            isVerified: boolean;
            /** @description Whether the account has monthly terms. It has nothing to do with winning a contract. */
            isContracted: boolean;
            /** @description OMR: the balance less open holds. */
            credit: number;
            isBlocked: boolean;
            mustResetPassword: boolean;
            /** @description The version of the terms and the privacy policy that was accepted at registration. */
            consentVersion?: string;
            /** Format: date-time */
            consentAt?: string;
            /**
             * Format: date-time
             * @description Set on an account that its owner has closed.
             */
            closedAt?: string;
            /** Format: date-time */
            created_at: string;
            /** @description Send it as `Authorization: Bearer …`. */
            access_token: string;
        };
        RegisterInput: {
            /** @description Required of an independent person. */
            firstName?: string;
            /** @description Required of an independent person. */
            lastName?: string;
            /** @description Required of a company. */
            companyName?: string;
            /** @description Required of a company. */
            crNumber?: string;
            /** @description Required of a company. */
            companyLocation?: string;
            /** @description The client's business sector. */
            working?: string;
            /**
             * Format: binary
             * @description JPEG, PNG or WebP, up to 10 MB.
             */
            picture?: Blob;
            /**
             * Format: password
             * @description With a lower-case letter, a capital, and a number or a special character.
             */
            password: string;
            /** Format: password */
            confirmPassword: string;
            /** Format: email */
            email: string;
            /**
             * @description 7 to 15 digits. Eight digits without a country code are an Omani number.
             * @example +968 9123 4567
             */
            phoneNumber: string;
            /** @enum {string} */
            role: "client" | "carrier";
            /** @description By default, true when neither companyName nor crNumber is sent. */
            isIndependent?: boolean;
            /**
             * @description By default, that of `Accept-Language`, or else English.
             * @enum {string}
             */
            lang?: "en" | "ar";
        };
        SignInInput: {
            /** Format: email */
            email: string;
            /** Format: password */
            password: string;
        };
        ForgotPasswordInput: {
            /** Format: email */
            email: string;
        };
        ResetPasswordInput: {
            /**
             * Format: password
             * @description With a lower-case letter, a capital, and a number or a special character.
             */
            password: string;
            /** Format: password */
            confirmPassword?: string;
            /** Format: password */
            resetToken: string;
        };
        ReasonInput: {
            /** @description Kept in the audit log. */
            reason: string;
        };
        UpdateProfileInput: {
            /**
             * Format: email
             * @description Changing it needs currentPassword.
             */
            email?: string;
            /** @description Changing it needs currentPassword. */
            iban?: string;
            /**
             * @description 7 to 15 digits. Eight digits without a country code are an Omani number.
             * @example +968 9123 4567
             */
            phoneNumber?: string;
            /** @enum {string} */
            lang?: "en" | "ar";
            /** @description For invoices. */
            address?: string;
            /**
             * @description OM and ten digits. A carrier that has one charges VAT.
             * @example OM1100000001
             */
            vatNumber?: string;
            /** @description Required of an independent person. */
            firstName?: string;
            /** @description Required of an independent person. */
            lastName?: string;
            /** @description Required of a company. */
            companyName?: string;
            /** @description Required of a company. */
            crNumber?: string;
            /** @description Required of a company. */
            companyLocation?: string;
            /** @description The client's business sector. */
            working?: string;
            /**
             * Format: binary
             * @description JPEG, PNG or WebP, up to 10 MB.
             */
            picture?: Blob;
            /** Format: password */
            currentPassword?: string;
        };
        ChangePasswordInput: {
            /** Format: password */
            currentPassword: string;
            /**
             * Format: password
             * @description With a lower-case letter, a capital, and a number or a special character.
             */
            password: string;
            /** Format: password */
            confirmPassword?: string;
        };
        EmailPreferencesView: {
            /** @description Offers received, and offers rejected. */
            offers: boolean;
            /** @description A trip booked, loaded, delivered, disputed or cancelled. */
            trips: boolean;
            /** @description Signing, awards, and running contracts. */
            contracts: boolean;
            /** @description Charges, earnings, transfers, bills and payouts. */
            money: boolean;
            reminders: boolean;
            /** @description Messages from the admins. */
            announcements: boolean;
            /** @description For carriers: every new contract, and every load that fits. Off by default. */
            market: boolean;
            /** @description For admins: disputes, reported transfers and contact messages. */
            desk: boolean;
        };
        EmailPreferencesInput: {
            offers?: boolean;
            trips?: boolean;
            contracts?: boolean;
            money?: boolean;
            reminders?: boolean;
            announcements?: boolean;
            market?: boolean;
            desk?: boolean;
        };
        DeviceView: {
            _id: string;
            /** @description As the device named itself. Absent for a program that is no browser. */
            browser?: string;
            system?: string;
            isMobile: boolean;
            /** @description Whether this request came from it. */
            isCurrent: boolean;
            /**
             * Format: date-time
             * @description To within ten minutes.
             */
            lastSeenAt: string;
            /** Format: date-time */
            created_at: string;
        };
        ColleagueView: {
            _id: string;
            accountId: string;
            /** @enum {string} */
            teamRole: "operator" | "finance";
            email: string;
            firstName?: string;
            lastName?: string;
            /** @description A public path: open `/uploads{picture}`. */
            picture?: string;
            /** Format: date-time */
            lastSignInAt?: string;
            /** Format: date-time */
            created_at: string;
        };
        TeamRoleInput: {
            /**
             * @description An operator runs loads, contracts, offers and the fleet. Finance handles bills and transfers.
             * @enum {string}
             */
            teamRole: "operator" | "finance";
        };
        InvitationView: {
            _id: string;
            email: string;
            /** @enum {string} */
            teamRole: "operator" | "finance";
            /** @enum {string} */
            lang: "en" | "ar";
            /** Format: date-time */
            expiresAt: string;
            /** @description Sending it again gives it a new link and a new week. */
            isExpired: boolean;
            /** Format: date-time */
            created_at: string;
        };
        InviteInput: {
            /**
             * @description An operator runs loads, contracts, offers and the fleet. Finance handles bills and transfers.
             * @enum {string}
             */
            teamRole: "operator" | "finance";
            /** Format: email */
            email: string;
            /**
             * @description Of the e-mail. By default, the sender's.
             * @enum {string}
             */
            lang?: "en" | "ar";
        };
        ReceivedInvitationView: {
            accountName: string;
            email: string;
            /** @enum {string} */
            teamRole: "operator" | "finance";
            /** @enum {string} */
            lang: "en" | "ar";
            /** Format: date-time */
            expiresAt: string;
        };
        AcceptInvitationInput: {
            /**
             * Format: password
             * @description The last segment of the link in the e-mail.
             */
            token: string;
            firstName: string;
            lastName: string;
            /**
             * Format: password
             * @description With a lower-case letter, a capital, and a number or a special character.
             */
            password: string;
            /** Format: password */
            confirmPassword?: string;
            /**
             * @description By default, the invitation's.
             * @enum {string}
             */
            lang?: "en" | "ar";
        };
        ApiKeyView: {
            _id: string;
            name: string;
            /** @enum {string} */
            scope: "read_write" | "read_only";
            /** @description The key's last characters, to tell it by. */
            lastFour: string;
            /**
             * Format: date-time
             * @description To within a minute. Absent until the key is first used.
             */
            lastUsedAt?: string;
            /** Format: date-time */
            created_at: string;
        };
        NewApiKeyView: {
            _id: string;
            name: string;
            /** @enum {string} */
            scope: "read_write" | "read_only";
            /** @description The key's last characters, to tell it by. */
            lastFour: string;
            /**
             * Format: date-time
             * @description To within a minute. Absent until the key is first used.
             */
            lastUsedAt?: string;
            /** Format: date-time */
            created_at: string;
            /** @description Shown only here. Send it as `Authorization: Bearer …`. */
            key: string;
        };
        CreateApiKeyInput: {
            /** @description Timelines show it beside what the key did. */
            name: string;
            /**
             * @description `read_write` by default.
             * @enum {string}
             */
            scope?: "read_write" | "read_only";
        };
        AddressView: {
            _id: string;
            name: string;
            /** @description A place's code. */
            place: string;
            address: string;
            lat?: number;
            lon?: number;
            contactName?: string;
            contactPhone?: string;
            /** Format: date-time */
            created_at: string;
        };
        CreateAddressInput: {
            /**
             * @description Unique in the account. An import's address columns may give it in place of the address.
             * @example Sohar warehouse
             */
            name: string;
            /**
             * @description A place from the catalogue, by its code or its name in either script.
             * @example sohar
             */
            place: string;
            /** @example Industrial City, gate 2 */
            address: string;
            /**
             * @description Half of a map pin.
             * @example 24.4302
             */
            lat?: number;
            /**
             * @description Half of a map pin.
             * @example 56.5693
             */
            lon?: number;
            /** @example Salim Al Balushi */
            contactName?: string;
            /**
             * @description 7 to 15 digits. Eight digits without a country code are an Omani number.
             * @example +968 9123 4567
             */
            contactPhone?: string;
        };
        UpdateAddressInput: {
            /**
             * @description Unique in the account. An import's address columns may give it in place of the address.
             * @example Sohar warehouse
             */
            name?: string;
            /**
             * @description A place from the catalogue, by its code or its name in either script.
             * @example sohar
             */
            place?: string;
            /** @example Industrial City, gate 2 */
            address?: string;
            /**
             * @description Half of a map pin.
             * @example 24.4302
             */
            lat?: number;
            /**
             * @description Half of a map pin.
             * @example 56.5693
             */
            lon?: number;
            /** @example Salim Al Balushi */
            contactName?: string;
            /**
             * @description 7 to 15 digits. Eight digits without a country code are an Omani number.
             * @example +968 9123 4567
             */
            contactPhone?: string;
        };
        LaneAlertView: {
            _id: string;
            pickUpPlace?: string;
            dropOffPlace?: string;
            radiusKm: number;
            isBothWays: boolean;
            /** Format: date-time */
            created_at: string;
        };
        CreateLaneAlertInput: {
            /** @description Anywhere if left out, but one of the two places is needed. */
            pickUpPlace?: string;
            /** @description A place from the catalogue, by its code or its name in either script. */
            dropOffPlace?: string;
            /** @description By road, around each place. 50 by default. */
            radiusKm?: number | string;
            isBothWays?: boolean;
        };
        PartyView: {
            _id: string;
            picture: string | null;
            companyName: string | null;
            firstName: string | null;
            lastName: string | null;
        };
        ContactView: {
            email: string;
            phoneNumber?: string;
            companyLocation?: string;
        };
        ContractView: {
            _id: string;
            /** @description Such as CT-000123. */
            number: string;
            clientId: string;
            client: components["schemas"]["PartyView"];
            /** @enum {string} */
            status: "completed" | "ended" | "receiving_offers" | "cancelled" | "ongoing";
            version: number;
            /**
             * @description The caller's part in the deal. A `carrier` could bid; a `bidder` has.
             * @enum {string}
             */
            myPart: "admin" | "carrier" | "owner" | "bidder";
            allowedActions: ("end" | "delete" | "edit" | "cancel" | "attach_file" | "offer" | "call_off" | "schedule" | "give_notice" | "renew")[];
            /** @description All offers but the withdrawn ones. */
            numberOffers: number;
            averageNumberOfShipments: number;
            /** @enum {string} */
            period: "week" | "month" | "year";
            /** @description OMR without VAT, as the client asked. */
            priceOffered: number;
            /** @enum {string} */
            priceOfferedRelated: "month" | "shipment";
            /** @description Kilometres. */
            averageShipmentDistance: number;
            /** @description Months. */
            contractDuration: number;
            title?: string;
            /** @description A place's code. */
            origin?: string;
            /** @description A place's code. */
            destination?: string;
            /** @description A truck type's code. */
            truckType?: string;
            notes?: string;
            /** @description A signed path: open `/uploads{initialContractFile}`. */
            initialContractFile?: string;
            /** @description For its owner and admins: the contract that this one renews. */
            renewalOf?: string;
            /** Format: date-time */
            created_at: string;
            /** @description This and the fields after it come with the award, for its two parties and admins only. */
            carrierId?: string;
            carrier?: components["schemas"]["PartyView"];
            /** @description OMR without VAT. */
            agreedPrice?: number;
            /** @enum {string} */
            agreedPriceRelated?: "month" | "shipment";
            /** @description A day: the later of the offer's start date and the award. */
            startDate?: string;
            /** @description Its last day, which notice or an admin brings forward. */
            endDate?: string;
            /** @description OMR without VAT for one load: the agreed price, or a monthly one divided by its loads. */
            agreedLoadPrice?: number;
            /** Format: date-time */
            awardedAt?: string;
            /** @description The running month's fee could not be held, so no loads can be called off. */
            isUnfunded?: boolean;
            /** @enum {string} */
            noticeBy?: "client" | "carrier";
            noticeDate?: string;
            endReason?: string;
            /** Format: date-time */
            endedAt?: string;
            clientContact?: components["schemas"]["ContactView"];
            carrierContact?: components["schemas"]["ContactView"];
            /** @description The stated average for a month, rounded up. It is what a monthly price includes. */
            loadsPerMonth: number;
            /** @description For a monthly price, what each further load costs. */
            loadPrice: number;
            monthlyEquivalent: number;
        };
        TimelineRowView: {
            _id: string;
            /** @enum {string} */
            event: "contract_ended" | "offer_closed" | "user_registered" | "user_blocked" | "user_unblocked" | "user_made_hybrid" | "user_verified" | "user_unverified" | "user_terms_set" | "profile_edited" | "email_changed" | "iban_changed" | "password_changed" | "user_closed" | "password_reset" | "password_reset_required" | "colleague_invited" | "invitation_resent" | "invitation_revoked" | "colleague_joined" | "colleague_role_changed" | "colleague_removed" | "api_key_created" | "api_key_revoked" | "contract_created" | "contract_edited" | "contract_file_attached" | "contract_deleted" | "contract_cancelled" | "offer_submitted" | "offer_edited" | "offer_initially_accepted" | "offer_signed" | "offer_restarted" | "offer_awarded" | "offer_rejected" | "offer_outbid" | "offer_withdrawn" | "offer_accepted" | "offer_lapsed" | "offer_backed_out" | "shipment_posted" | "shipment_edited" | "shipment_contacts_edited" | "shipment_planned" | "shipment_crew_swapped" | "shipment_at_pickup" | "shipment_loaded" | "shipment_at_drop_off" | "shipment_delivered" | "shipment_confirmed" | "shipment_settled" | "shipment_disputed" | "shipment_dispute_resolved" | "shipment_cancelled" | "shipment_backed_out" | "shipment_abandoned" | "shipment_expired" | "contract_fee_held" | "contract_fee_unfunded" | "contract_fee_charged" | "contract_notice_given" | "contract_completed" | "schedule_set" | "schedule_removed" | "shipment_called_off" | "call_off_confirmed" | "call_off_declined" | "call_off_timed_out" | "call_off_terminated" | "call_off_posted_to_market" | "tracking_link_renewed" | "fleet_added" | "fleet_edited" | "fleet_archived" | "fleet_restored" | "receipt_recorded" | "refund_recorded" | "balance_adjusted" | "credit_note_issued" | "top_up_reported" | "top_up_confirmed" | "top_up_refused" | "payout_prepared" | "payout_paid" | "payout_failed" | "bill_closed" | "contact_message_handled" | "webhook_added" | "webhook_changed" | "webhook_removed" | "settings_changed" | "message_sent" | "broadcast_sent";
            /** @description The account that acted. Absent when an admin, a driver or the system did. */
            actor?: components["schemas"]["PartyView"];
            /** @description The person who acted for that account. The other party sees it only once the two have a deal. */
            personName?: string;
            /** @description The API key that acted, which the other party never sees. */
            apiKeyName?: string;
            isByAdmin: boolean;
            /** @description Set when the step came through the driver link. */
            driverName?: string;
            /** @description The carrier whose offer the row is about. */
            carrier?: components["schemas"]["PartyView"];
            offerId?: string;
            /** @description OMR. */
            price?: number;
            /** @enum {string} */
            priceRelated?: "month" | "shipment";
            reason?: string;
            /** @description A signed path. */
            file?: string;
            /**
             * Format: date-time
             * @description When a step of a trip happened, if that was reported. `created_at` is when the server heard of it.
             */
            happenedAt?: string;
            /** Format: date-time */
            created_at: string;
        };
        PostContractInput: {
            /** @description Shipments in one period. */
            averageNumberOfShipments: number | string;
            /** @enum {string} */
            period: "week" | "month" | "year";
            /** @description OMR without VAT, with up to three decimals. */
            priceOffered: number | string;
            /** @enum {string} */
            priceOfferedRelated: "shipment" | "month";
            /** @description Kilometres, with up to two decimals. */
            averageShipmentDistance: number | string;
            /** @description Months. */
            contractDuration: number | string;
            title?: string;
            /** @description A place from the catalogue, by its code or its name in either script. */
            origin?: string;
            /** @description A place from the catalogue, by its code or its name in either script. */
            destination?: string;
            /** @description A truck type from the catalogue, by its code or its name in either script. */
            truckType?: string;
            notes?: string;
            /**
             * Format: binary
             * @description JPEG, PNG, WebP or PDF, up to 10 MB. Every carrier may read it.
             */
            initialContractFile?: Blob;
            /** @description An awarded contract of mine that this one renews. Its file is used if none is sent. */
            renewalOf?: string;
        };
        UpdateContractInput: {
            /** @description Shipments in one period. */
            averageNumberOfShipments?: number | string;
            /** @enum {string} */
            period?: "week" | "month" | "year";
            /** @description OMR without VAT, with up to three decimals. */
            priceOffered?: number | string;
            /** @enum {string} */
            priceOfferedRelated?: "shipment" | "month";
            /** @description Kilometres, with up to two decimals. */
            averageShipmentDistance?: number | string;
            /** @description Months. */
            contractDuration?: number | string;
            title?: string;
            /** @description A place from the catalogue, by its code or its name in either script. */
            origin?: string;
            /** @description A place from the catalogue, by its code or its name in either script. */
            destination?: string;
            /** @description A truck type from the catalogue, by its code or its name in either script. */
            truckType?: string;
            notes?: string;
            /**
             * Format: binary
             * @description JPEG, PNG, WebP or PDF, up to 10 MB. Every carrier may read it.
             */
            initialContractFile?: Blob;
            /** @description The version the caller last saw. If it has moved on, the answer is 409. */
            expectedVersion?: number | string;
        };
        ContractOfferView: {
            carrierId: components["schemas"]["PartyView"];
            _id: string;
            contractId: string;
            contractNumber: string;
            contractTitle?: string;
            clientId: string;
            isCarrierVerified: boolean;
            /** @enum {string} */
            status: "pending" | "accepted" | "rejected";
            /**
             * @description How far the negotiation has come.
             * @enum {string}
             */
            stage: "accepted" | "rejected" | "submitted" | "awaiting_signature" | "signed";
            version: number;
            allowedActions: ("edit" | "withdraw" | "reject" | "initial_acceptance" | "sign" | "restart" | "award")[];
            /** @description OMR without VAT. */
            priceOffered: number;
            /** @enum {string} */
            priceOfferedRelated: "month" | "shipment";
            /** @description A day. */
            startDate: string;
            /** @description The carrier's own file. Like the next three, a signed path. */
            offerContractFile?: string;
            /** @description The client's contract, given at initial acceptance. */
            finalContractFile?: string;
            /** @description What the carrier signed. */
            signedContractFile?: string;
            /** @description A file that the client sent with the award. */
            countersignedContractFile?: string;
            /** Format: date-time */
            created_at: string;
            /** @description The stated average for a month, rounded up. It is what a monthly price includes. */
            loadsPerMonth: number;
            /** @description For a monthly price, what each further load costs. */
            loadPrice: number;
            monthlyEquivalent: number;
        };
        CreateOfferInput: {
            /** @description OMR without VAT, with up to three decimals. */
            priceOffered: number | string;
            /** @enum {string} */
            priceOfferedRelated: "shipment" | "month";
            /**
             * @description An ISO day, or an instant with its offset, of which the day in Muscat counts.
             * @example 2027-03-01
             */
            startDate: string;
            /**
             * Format: binary
             * @description JPEG, PNG, WebP or PDF, up to 10 MB.
             */
            offerContractFile?: Blob;
            contractId: string;
            /** @description The contract's version that the carrier read. */
            expectedVersion?: number | string;
        };
        UpdateOfferInput: {
            /** @description OMR without VAT, with up to three decimals. */
            priceOffered?: number | string;
            /** @enum {string} */
            priceOfferedRelated?: "shipment" | "month";
            /**
             * @description An ISO day, or an instant with its offset, of which the day in Muscat counts.
             * @example 2027-03-01
             */
            startDate?: string;
            /**
             * Format: binary
             * @description JPEG, PNG, WebP or PDF, up to 10 MB.
             */
            offerContractFile?: Blob;
            /** @description The version the caller last saw. If it has moved on, the answer is 409. */
            expectedVersion?: number | string;
        };
        InitialAcceptanceInput: {
            /** @description The version the caller last saw. If it has moved on, the answer is 409. */
            expectedVersion?: number | string;
            /**
             * Format: binary
             * @description JPEG, PNG, WebP or PDF, up to 10 MB. Without it, the contract's own file is used.
             */
            finalContractFile?: Blob;
        };
        SignInput: {
            /** @description The version the caller last saw. If it has moved on, the answer is 409. */
            expectedVersion?: number | string;
            /**
             * Format: binary
             * @description JPEG, PNG, WebP or PDF, up to 10 MB.
             */
            signedContractFile: Blob;
        };
        OptionalReasonInput: {
            /** @description The version the caller last saw. If it has moved on, the answer is 409. */
            expectedVersion?: number | string;
            /** @description Shown on the timeline. */
            reason?: string;
        };
        RejectedOfferView: {
            carrierId: string;
            _id: string;
            contractId: string;
            contractNumber: string;
            contractTitle?: string;
            clientId: string;
            isCarrierVerified: boolean;
            /** @enum {string} */
            status: "pending" | "accepted" | "rejected";
            /**
             * @description How far the negotiation has come.
             * @enum {string}
             */
            stage: "accepted" | "rejected" | "submitted" | "awaiting_signature" | "signed";
            version: number;
            allowedActions: ("edit" | "withdraw" | "reject" | "initial_acceptance" | "sign" | "restart" | "award")[];
            /** @description OMR without VAT. */
            priceOffered: number;
            /** @enum {string} */
            priceOfferedRelated: "month" | "shipment";
            /** @description A day. */
            startDate: string;
            /** @description The carrier's own file. Like the next three, a signed path. */
            offerContractFile?: string;
            /** @description The client's contract, given at initial acceptance. */
            finalContractFile?: string;
            /** @description What the carrier signed. */
            signedContractFile?: string;
            /** @description A file that the client sent with the award. */
            countersignedContractFile?: string;
            /** Format: date-time */
            created_at: string;
            /** @description The stated average for a month, rounded up. It is what a monthly price includes. */
            loadsPerMonth: number;
            /** @description For a monthly price, what each further load costs. */
            loadPrice: number;
            monthlyEquivalent: number;
        };
        AwardView: {
            offer: components["schemas"]["ContractOfferView"];
            contract: components["schemas"]["ContractView"];
        };
        AwardInput: {
            offerId: string;
            /**
             * Format: binary
             * @description JPEG, PNG, WebP or PDF, up to 10 MB. Kept as countersignedContractFile. It never replaces the carrier's.
             */
            signedContractFile?: Blob;
            /** @description The contract's version that the caller last saw. */
            expectedVersion?: number | string;
            /** @description The offer's version that the caller last saw. */
            expectedOfferVersion?: number | string;
        };
        CallOffView: {
            contractNumber: string;
            /**
             * @description An `included` load is paid by the monthly fee. Its price then serves only for cancellation fees and deductions.
             * @enum {string}
             */
            pricing: "per_load" | "included" | "extra";
            /** Format: date-time */
            confirmBy: string;
            /** @description False for a load beyond what the contract promises, which the carrier may turn down without blame. */
            isBinding: boolean;
            isScheduled: boolean;
            /** @enum {string} */
            failure?: "back_out" | "declined" | "timed_out" | "no_show";
            /** @description The spot load that took its place. */
            repostedId?: string;
        };
        TruckSummaryView: {
            plateNumber: string;
            truckType: string;
        };
        DriverSummaryView: {
            name: string;
            /** @description Only once the offer has been accepted. */
            phoneNumber?: string;
        };
        BreakdownView: {
            price: number;
            /** @description Zero unless the carrier has a VAT number. */
            vat: number;
            /** @description What the client pays. */
            total: number;
            commission: number;
            commissionVat: number;
            /** @description What the carrier earns. */
            earnings: number;
        };
        CancellationQuoteView: {
            /** @description Of the agreed price. */
            percent: number;
            /** @description OMR that the client would pay, VAT included. Send it back as `expectedFee`. */
            fee: number;
            /** @description Free because the truck did not come in time. */
            isNoShow: boolean;
        };
        TakenStepView: {
            /** @enum {string} */
            step: "at_pickup" | "loaded" | "at_drop_off" | "deliver";
            /**
             * Format: date-time
             * @description As the phone or the dispatcher reported it.
             */
            happenedAt: string;
            /**
             * Format: date-time
             * @description When the server heard of it.
             */
            recordedAt: string;
        };
        PositionView: {
            lat: number;
            lon: number;
            accuracyM?: number;
            /** Format: date-time */
            at: string;
        };
        ShipmentView: {
            _id: string;
            clientId: string;
            client: components["schemas"]["PartyView"];
            version: number;
            /**
             * @description A `carrier` could bid, a `bidder` has a pending offer, and the `haulier` has the trip.
             * @enum {string}
             */
            myPart: "admin" | "carrier" | "owner" | "bidder" | "haulier";
            allowedActions: ("at_pickup" | "loaded" | "at_drop_off" | "deliver" | "edit" | "edit_contacts" | "bid" | "confirm_call_off" | "decline" | "swap" | "confirm" | "dispute" | "resolve_dispute" | "cancel" | "back_out" | "post_to_market")[];
            /** @description All offers but the withdrawn ones. */
            numberOffers: number;
            numberPendingOffers: number;
            /** Format: date-time */
            created_at: string;
            /** @description This and the fields after it come with the acceptance or the call-off, for its two parties and admins only. */
            carrierId?: string;
            carrier?: components["schemas"]["PartyView"];
            offerId?: string;
            contractId?: string;
            callOff?: components["schemas"]["CallOffView"];
            clientContact?: components["schemas"]["ContactView"];
            carrierContact?: components["schemas"]["ContactView"];
            truckId?: string;
            truck?: components["schemas"]["TruckSummaryView"];
            driverId?: string;
            driver?: components["schemas"]["DriverSummaryView"];
            /** @description A day or an instant, as the carrier promised it. */
            deliveringTime?: string;
            /** @description OMR without VAT. */
            agreedPrice?: number;
            /** @description Of the agreed price, at the rates of the acceptance. */
            breakdown?: components["schemas"]["BreakdownView"];
            /** @description What was charged in the end: the agreed price, a cancellation fee, or what an admin set. */
            charged?: components["schemas"]["BreakdownView"];
            /** @description What cancelling costs at this moment, while the trip is planned. */
            cancellation?: components["schemas"]["CancellationQuoteView"];
            /** Format: date-time */
            plannedAt?: string;
            steps?: components["schemas"]["TakenStepView"][];
            /** @description The latest that the driver shared, while the trip lasts. */
            position?: components["schemas"]["PositionView"];
            receiverName?: string;
            /** @description A signed path. */
            proofFile?: string;
            /**
             * Format: date-time
             * @description When a delivery settles unless it is disputed.
             */
            settlesAt?: string;
            disputeReason?: string;
            /** @description For the carrier only, while it works. */
            driverLink?: string;
            /** @description For the client and admins, while it works. */
            trackingLink?: string;
            pickUpAddress: string;
            pickUpLat?: number;
            pickUpLon?: number;
            pickUpContactName?: string;
            pickUpContactPhone?: string;
            dropOffAddress: string;
            dropOffLat?: number;
            dropOffLon?: number;
            dropOffContactName?: string;
            dropOffContactPhone?: string;
            cargoDescription: string;
            /** @enum {string} */
            cargoUnit: "other" | "container" | "box" | "pallet" | "roll";
            quantity: number;
            weightKg: number;
            /** @enum {string} */
            incoterm?: "cwrwof" | "cworwf" | "cwo" | "cw" | "rwf" | "rwof";
            otherRequirements?: string;
            /** @description The client's own, for the parties only. */
            reference?: string;
            /** @description Such as SH-000123. */
            number: string;
            /** @enum {string} */
            status: "completed" | "receiving_offers" | "processing" | "planned" | "going" | "cancelled";
            /**
             * @description As the status, but tells a completed shipment's `delivered`, `disputed` and `settled` apart for its parties.
             * @enum {string}
             */
            stage: "receiving_offers" | "processing" | "planned" | "going" | "cancelled" | "delivered" | "disputed" | "settled";
            pickUpPlace: string;
            /** @description A day or an instant, as it was given. */
            pickUpDate: string;
            dropOffPlace: string;
            /** @description A day or an instant, as it was given. */
            dropOffDate: string;
            truckType: string;
            distanceKm: number;
            /** @description False once the client has corrected the distance. */
            isDistanceEstimated: boolean;
        };
        PostShipmentInput: {
            /** @description A place from the catalogue, by its code or its name in either script. */
            pickUpPlace: string;
            pickUpAddress: string;
            /**
             * @description An ISO day, or an instant with its offset.
             * @example 2027-03-01T09:30:00+04:00
             */
            pickUpDate: string;
            /** @description Half of a map pin. */
            pickUpLat?: number;
            /** @description Half of a map pin. */
            pickUpLon?: number;
            pickUpContactName?: string;
            /**
             * @description 7 to 15 digits. Eight digits without a country code are an Omani number.
             * @example +968 9123 4567
             */
            pickUpContactPhone?: string;
            /** @description A place from the catalogue, by its code or its name in either script. */
            dropOffPlace: string;
            dropOffAddress: string;
            /**
             * @description An ISO day, or an instant with its offset.
             * @example 2027-03-01T09:30:00+04:00
             */
            dropOffDate: string;
            /** @description Half of a map pin. */
            dropOffLat?: number;
            /** @description Half of a map pin. */
            dropOffLon?: number;
            dropOffContactName?: string;
            /**
             * @description 7 to 15 digits. Eight digits without a country code are an Omani number.
             * @example +968 9123 4567
             */
            dropOffContactPhone?: string;
            /** @description A truck type from the catalogue, by its code or its name in either script. */
            truckType: string;
            cargoDescription: string;
            /** @enum {string} */
            cargoUnit: "pallet" | "box" | "container" | "roll" | "other";
            quantity: number | string;
            weightKg: number | string;
            /** @enum {string} */
            incoterm?: "cwrwof" | "cworwf" | "cwo" | "cw" | "rwf" | "rwof";
            otherRequirements?: string;
            /** @description The client's own, such as an order number. */
            reference?: string;
            /** @description Corrects the estimate. */
            distanceKm?: number | string;
            /** @description Calls the load off under this running contract, without bidding. */
            contractId?: string;
            /** @description Refused on a call-off, which is at its contract's price. */
            priceOffered?: number;
            /** @description Refused on a call-off, which is at its contract's price. */
            agreedPrice?: number;
            /** @description Refused on a call-off, which is at its contract's price. */
            bookNowPrice?: number;
            /** @description Refused on a call-off, which is at its contract's price. */
            price?: number;
        };
        UpdateShipmentInput: {
            /** @description A place from the catalogue, by its code or its name in either script. */
            pickUpPlace?: string;
            pickUpAddress?: string;
            /**
             * @description An ISO day, or an instant with its offset.
             * @example 2027-03-01T09:30:00+04:00
             */
            pickUpDate?: string;
            /** @description Half of a map pin. */
            pickUpLat?: number;
            /** @description Half of a map pin. */
            pickUpLon?: number;
            pickUpContactName?: string;
            /**
             * @description 7 to 15 digits. Eight digits without a country code are an Omani number.
             * @example +968 9123 4567
             */
            pickUpContactPhone?: string;
            /** @description A place from the catalogue, by its code or its name in either script. */
            dropOffPlace?: string;
            dropOffAddress?: string;
            /**
             * @description An ISO day, or an instant with its offset.
             * @example 2027-03-01T09:30:00+04:00
             */
            dropOffDate?: string;
            /** @description Half of a map pin. */
            dropOffLat?: number;
            /** @description Half of a map pin. */
            dropOffLon?: number;
            dropOffContactName?: string;
            /**
             * @description 7 to 15 digits. Eight digits without a country code are an Omani number.
             * @example +968 9123 4567
             */
            dropOffContactPhone?: string;
            /** @description A truck type from the catalogue, by its code or its name in either script. */
            truckType?: string;
            cargoDescription?: string;
            /** @enum {string} */
            cargoUnit?: "pallet" | "box" | "container" | "roll" | "other";
            quantity?: number | string;
            weightKg?: number | string;
            /** @enum {string} */
            incoterm?: "cwrwof" | "cworwf" | "cwo" | "cw" | "rwf" | "rwof";
            otherRequirements?: string;
            /** @description The client's own, such as an order number. */
            reference?: string;
            /** @description Corrects the estimate. */
            distanceKm?: number | string;
            /** @description The version the caller last saw. If it has moved on, the answer is 409. */
            expectedVersion?: number | string;
        };
        ShipmentSummaryView: {
            /** @description Such as SH-000123. */
            number: string;
            /** @enum {string} */
            status: "completed" | "receiving_offers" | "processing" | "planned" | "going" | "cancelled";
            /**
             * @description As the status, but tells a completed shipment's `delivered`, `disputed` and `settled` apart for its parties.
             * @enum {string}
             */
            stage: "receiving_offers" | "processing" | "planned" | "going" | "cancelled" | "delivered" | "disputed" | "settled";
            pickUpPlace: string;
            /** @description A day or an instant, as it was given. */
            pickUpDate: string;
            dropOffPlace: string;
            /** @description A day or an instant, as it was given. */
            dropOffDate: string;
            truckType: string;
            distanceKm: number;
            /** @description False once the client has corrected the distance. */
            isDistanceEstimated: boolean;
        };
        ShipmentOfferView: {
            _id: string;
            shipmentId: string;
            shipment: components["schemas"]["ShipmentSummaryView"];
            clientId: string;
            carrierId: components["schemas"]["PartyView"];
            isCarrierVerified: boolean;
            /** @enum {string} */
            status: "pending" | "accepted" | "rejected";
            /**
             * @description As the status, but says why an offer is no longer pending.
             * @enum {string}
             */
            stage: "closed" | "pending" | "accepted" | "rejected" | "outbid" | "lapsed" | "backed_out";
            version: number;
            allowedActions: ("edit" | "withdraw" | "accept" | "reject")[];
            /** @description OMR without VAT. */
            priceOffered: number;
            /** @description At the rates of the day, or of the acceptance. */
            breakdown: components["schemas"]["BreakdownView"];
            truckId: string;
            truck: components["schemas"]["TruckSummaryView"];
            driverId: string;
            driver: components["schemas"]["DriverSummaryView"];
            /** @description A day or an instant, as it was given. */
            deliveringTime: string;
            /** @description Whether that is after the drop-off date that the client asked for. */
            isLaterThanAsked: boolean;
            /** Format: date-time */
            created_at: string;
        };
        CreateShipmentOfferInput: {
            /** @description OMR without VAT, with up to three decimals. */
            priceOffered: number | string;
            truckId: string;
            driverId: string;
            /**
             * @description An ISO day, or an instant with its offset.
             * @example 2027-03-01T09:30:00+04:00
             */
            deliveringTime: string;
            shipmentId: string;
            /** @description The shipment's version that the carrier read. */
            expectedVersion?: number | string;
        };
        UpdateShipmentOfferInput: {
            /** @description OMR without VAT, with up to three decimals. */
            priceOffered?: number | string;
            truckId?: string;
            driverId?: string;
            /**
             * @description An ISO day, or an instant with its offset.
             * @example 2027-03-01T09:30:00+04:00
             */
            deliveringTime?: string;
            /** @description The version the caller last saw. If it has moved on, the answer is 409. */
            expectedVersion?: number | string;
        };
        AcceptOfferInput: {
            /** @description The version the caller last saw. If it has moved on, the answer is 409. */
            expectedVersion?: number | string;
            /** @description The total with VAT that the client saw. A higher one is refused as offer_changed. */
            expectedTotal?: number | string;
        };
        DriverTripView: {
            /** @description Such as SH-000123. */
            number: string;
            /** @enum {string} */
            status: "completed" | "receiving_offers" | "processing" | "planned" | "going" | "cancelled";
            /**
             * @description As the status, but tells a completed shipment's `delivered`, `disputed` and `settled` apart for its parties.
             * @enum {string}
             */
            stage: "receiving_offers" | "processing" | "planned" | "going" | "cancelled" | "delivered" | "disputed" | "settled";
            pickUpPlace: string;
            /** @description A day or an instant, as it was given. */
            pickUpDate: string;
            dropOffPlace: string;
            /** @description A day or an instant, as it was given. */
            dropOffDate: string;
            truckType: string;
            distanceKm: number;
            /** @description False once the client has corrected the distance. */
            isDistanceEstimated: boolean;
            clientName: string;
            carrierName: string;
            /** @description The dispatcher's. */
            carrierPhone?: string;
            driverName: string;
            /**
             * @description The driver's own, if the carrier has set it.
             * @enum {string}
             */
            lang?: "en" | "ar";
            plateNumber: string;
            deliveringTime: string;
            steps: components["schemas"]["TakenStepView"][];
            receiverName?: string;
            pickUpAddress: string;
            pickUpLat?: number;
            pickUpLon?: number;
            pickUpContactName?: string;
            pickUpContactPhone?: string;
            dropOffAddress: string;
            dropOffLat?: number;
            dropOffLon?: number;
            dropOffContactName?: string;
            dropOffContactPhone?: string;
            cargoDescription: string;
            /** @enum {string} */
            cargoUnit: "other" | "container" | "box" | "pallet" | "roll";
            quantity: number;
            weightKg: number;
            /** @enum {string} */
            incoterm?: "cwrwof" | "cworwf" | "cwo" | "cw" | "rwf" | "rwof";
            otherRequirements?: string;
            /** @description The client's own, for the parties only. */
            reference?: string;
        };
        ProgressInput: {
            /** @description The version the caller last saw. If it has moved on, the answer is 409. */
            expectedVersion?: number | string;
            /**
             * Format: date-time
             * @description When it happened, if earlier than now. It is shown and decides no money. An impossible time is replaced by the nearest possible one.
             */
            happenedAt?: string;
            /** @enum {string} */
            milestone: "at_pickup" | "loaded" | "at_drop_off";
        };
        DeliverInput: {
            /** @description The version the caller last saw. If it has moved on, the answer is 409. */
            expectedVersion?: number | string;
            /**
             * Format: date-time
             * @description When it happened, if earlier than now. It is shown and decides no money. An impossible time is replaced by the nearest possible one.
             */
            happenedAt?: string;
            receiverName: string;
            /**
             * Format: binary
             * @description JPEG, PNG, WebP or PDF, up to 10 MB. A photo or scan of the signed note, or a drawn signature.
             */
            proofFile: Blob;
        };
        PositionInput: {
            lat: number;
            lon: number;
            /** @description Whole metres. */
            accuracyM?: number | string;
            /**
             * Format: date-time
             * @description When the phone was there. Now by default.
             */
            at?: string;
        };
        TrackingView: {
            /** @description Such as SH-000123. */
            number: string;
            /** @enum {string} */
            status: "completed" | "receiving_offers" | "processing" | "planned" | "going" | "cancelled";
            /**
             * @description As the status, but tells a completed shipment's `delivered`, `disputed` and `settled` apart for its parties.
             * @enum {string}
             */
            stage: "receiving_offers" | "processing" | "planned" | "going" | "cancelled" | "delivered" | "disputed" | "settled";
            pickUpPlace: string;
            /** @description A day or an instant, as it was given. */
            pickUpDate: string;
            dropOffPlace: string;
            /** @description A day or an instant, as it was given. */
            dropOffDate: string;
            truckType: string;
            distanceKm: number;
            /** @description False once the client has corrected the distance. */
            isDistanceEstimated: boolean;
            clientName: string;
            reference?: string;
            carrierName?: string;
            plateNumber?: string;
            deliveringTime?: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            plannedAt?: string;
            steps: components["schemas"]["TakenStepView"][];
            position?: components["schemas"]["PositionView"];
        };
        SwapInput: {
            /** @description The version the caller last saw. If it has moved on, the answer is 409. */
            expectedVersion?: number | string;
            /** @description The present one by default. */
            truckId?: string;
            /** @description The present one by default. */
            driverId?: string;
        };
        CancelInput: {
            /** @description The version the caller last saw. If it has moved on, the answer is 409. */
            expectedVersion?: number | string;
            /** @description Shown on the timeline. */
            reason?: string;
            /** @description The fee with VAT that was shown. A higher one is refused as fee_changed. */
            expectedFee?: number | string;
            /** @description For admins: OMR without VAT to charge in place of the fee. Required once the truck is loaded. */
            amount?: number | string;
        };
        ResolveDisputeInput: {
            /** @description Kept in the audit log. */
            reason: string;
            /** @description OMR without VAT to charge, from 0 to the agreed price. */
            amount: number | string;
            /** @description The version the caller last saw. If it has moved on, the answer is 409. */
            expectedVersion?: number | string;
        };
        ConfirmCallOffInput: {
            /** @description The version the caller last saw. If it has moved on, the answer is 409. */
            expectedVersion?: number | string;
            truckId: string;
            driverId: string;
            /**
             * @description The client's drop-off date by default.
             * @example 2027-03-01T09:30:00+04:00
             */
            deliveringTime?: string;
            /** @description Refused on a call-off, which is at its contract's price. */
            priceOffered?: number;
        };
        ConfirmationView: {
            /** @description Set when it was refused, with the fields to blame if there are any. */
            error?: components["schemas"]["ErrorKey"];
            errors?: {
                [key: string]: components["schemas"]["ErrorKey"];
            };
            shipmentId: string;
            /** @description Set when it was confirmed. */
            shipment?: components["schemas"]["ShipmentView"];
        };
        ConfirmationsView: {
            /** @description In the order in which they were sent. */
            results: components["schemas"]["ConfirmationView"][];
        };
        ConfirmationInput: {
            /** @description The version the caller last saw. If it has moved on, the answer is 409. */
            expectedVersion?: number | string;
            truckId: string;
            driverId: string;
            /**
             * @description The client's drop-off date by default.
             * @example 2027-03-01T09:30:00+04:00
             */
            deliveringTime?: string;
            /** @description Refused on a call-off, which is at its contract's price. */
            priceOffered?: number;
            shipmentId: string;
        };
        ConfirmCallOffsInput: {
            confirmations: components["schemas"]["ConfirmationInput"][];
        };
        PostToMarketInput: {
            /** @description The version the caller last saw. If it has moved on, the answer is 409. */
            expectedVersion?: number | string;
            /**
             * @description As before by default. Required once that has passed.
             * @example 2027-03-01T09:30:00+04:00
             */
            pickUpDate?: string;
            /**
             * @description By default, as many days after the pickup as before.
             * @example 2027-03-01T09:30:00+04:00
             */
            dropOffDate?: string;
        };
        MonthFeeView: {
            /** @enum {string} */
            status: "held" | "upcoming" | "unfunded" | "charged";
            /** @description OMR without VAT: what was charged, or what would be if the month ended as it stands. */
            amount: number;
            /** @description OMR that failed and disputed loads took off. */
            deductions: number;
        };
        ContractMonthView: {
            startDate: string;
            endDate: string;
            /** @description With a monthly price only. */
            fee?: components["schemas"]["MonthFeeView"];
            /** @description The stated average, which a monthly price includes. By the day for a part month. */
            planned: number;
            /** @description Called off and not cancelled. */
            used: number;
            /** @description Of those, the ones that a monthly fee did not include. */
            extra: number;
            delivered: number;
            /** @description Declined, timed out, backed out of or not come for, where the carrier was bound. */
            failed: number;
            /** @description OMR without VAT that has been charged, less credit notes. */
            spend: number;
        };
        LoadCountsView: {
            /** @description The stated average, which a monthly price includes. By the day for a part month. */
            planned: number;
            /** @description Called off and not cancelled. */
            used: number;
            /** @description Of those, the ones that a monthly fee did not include. */
            extra: number;
            delivered: number;
            /** @description Declined, timed out, backed out of or not come for, where the carrier was bound. */
            failed: number;
            /** @description OMR without VAT that has been charged, less credit notes. */
            spend: number;
        };
        PerformanceView: {
            months: components["schemas"]["ContractMonthView"][];
            totals: components["schemas"]["LoadCountsView"];
            /** @description From 0 to 1: of the call-offs that were confirmed, declined or timed out, those confirmed. Absent while there are none. */
            acceptanceRate?: number;
            answered: number;
            /** @description From 0 to 1: of the deliveries, those made by the time that the carrier promised. Absent while there are none. */
            onTimeRate?: number;
            /** @description OMR with VAT, less credit notes. */
            spendWithVat: number;
        };
        CallOffQuoteView: {
            /** @enum {string} */
            pricing: "per_load" | "included" | "extra";
            /** @description Of the contract month of the pickup, this load among them. */
            includedLeft: number;
            /** @description Of the load price. For an included load nothing is held or charged. */
            breakdown: components["schemas"]["BreakdownView"];
            /**
             * Format: date-time
             * @description By when the carrier would have to confirm.
             */
            confirmBy: string;
        };
        EndContractInput: {
            /** @description Kept in the audit log. */
            reason: string;
            /** @description The version the caller last saw. If it has moved on, the answer is 409. */
            expectedVersion?: number | string;
        };
        ScheduleView: {
            /** @description Why it cannot make that day's loads. It tries again every minute. */
            problem?: components["schemas"]["ErrorKey"];
            _id: string;
            contractId: string;
            version: number;
            /** @description 0 is Sunday. */
            weekdays: number[];
            /** @description Loads on each of those days. */
            count: number;
            skipDates: string[];
            /** @description HH:MM in Muscat. Without it, the pickup is given as a day. */
            pickUpTime?: string;
            /** @description From the pickup to the drop-off date. */
            tripDays: number;
            isPaused: boolean;
            /** @description The first day whose loads are still to be made. */
            nextDate?: string;
            pickUpPlace: string;
            pickUpAddress: string;
            pickUpLat?: number;
            pickUpLon?: number;
            pickUpContactName?: string;
            pickUpContactPhone?: string;
            dropOffPlace: string;
            dropOffAddress: string;
            dropOffLat?: number;
            dropOffLon?: number;
            dropOffContactName?: string;
            dropOffContactPhone?: string;
            truckType: string;
            cargoDescription: string;
            /** @enum {string} */
            cargoUnit: "other" | "container" | "box" | "pallet" | "roll";
            quantity: number;
            weightKg: number;
            /** @enum {string} */
            incoterm?: "cwrwof" | "cworwf" | "cwo" | "cw" | "rwf" | "rwof";
            otherRequirements?: string;
            reference?: string;
            distanceKm?: number;
            /** Format: date-time */
            created_at: string;
        };
        CreateScheduleInput: {
            /** @description A place from the catalogue, by its code or its name in either script. */
            pickUpPlace: string;
            pickUpAddress: string;
            /** @description Half of a map pin. */
            pickUpLat?: number;
            /** @description Half of a map pin. */
            pickUpLon?: number;
            pickUpContactName?: string;
            /**
             * @description 7 to 15 digits. Eight digits without a country code are an Omani number.
             * @example +968 9123 4567
             */
            pickUpContactPhone?: string;
            /** @description A place from the catalogue, by its code or its name in either script. */
            dropOffPlace: string;
            dropOffAddress: string;
            /** @description Half of a map pin. */
            dropOffLat?: number;
            /** @description Half of a map pin. */
            dropOffLon?: number;
            dropOffContactName?: string;
            /**
             * @description 7 to 15 digits. Eight digits without a country code are an Omani number.
             * @example +968 9123 4567
             */
            dropOffContactPhone?: string;
            /** @description A truck type from the catalogue, by its code or its name in either script. */
            truckType: string;
            cargoDescription: string;
            /** @enum {string} */
            cargoUnit: "pallet" | "box" | "container" | "roll" | "other";
            quantity: number | string;
            weightKg: number | string;
            /** @enum {string} */
            incoterm?: "cwrwof" | "cworwf" | "cwo" | "cw" | "rwf" | "rwof";
            otherRequirements?: string;
            /** @description The client's own, such as an order number. */
            reference?: string;
            /** @description Corrects the estimate. */
            distanceKm?: number | string;
            /** @description 0 is Sunday. */
            weekdays: number[];
            /** @description Loads on each of those days. */
            count: number | string;
            /** @description Loads that are made already stay. */
            skipDates?: string[];
            /**
             * @description In Muscat.
             * @example 06:30
             */
            pickUpTime?: string;
            /** @description From the pickup to the drop-off date. 0 by default. */
            tripDays?: number | string;
            isPaused?: boolean;
            contractId: string;
            /** @description Refused on a call-off, which is at its contract's price. */
            priceOffered?: number;
        };
        UpdateScheduleInput: {
            /** @description 0 is Sunday. */
            weekdays?: number[];
            /** @description Loads on each of those days. */
            count?: number | string;
            /** @description Loads that are made already stay. */
            skipDates?: string[];
            /**
             * @description In Muscat.
             * @example 06:30
             */
            pickUpTime?: string;
            /** @description From the pickup to the drop-off date. 0 by default. */
            tripDays?: number | string;
            isPaused?: boolean;
            /** @description A place from the catalogue, by its code or its name in either script. */
            pickUpPlace?: string;
            pickUpAddress?: string;
            /** @description Half of a map pin. */
            pickUpLat?: number;
            /** @description Half of a map pin. */
            pickUpLon?: number;
            pickUpContactName?: string;
            /**
             * @description 7 to 15 digits. Eight digits without a country code are an Omani number.
             * @example +968 9123 4567
             */
            pickUpContactPhone?: string;
            /** @description A place from the catalogue, by its code or its name in either script. */
            dropOffPlace?: string;
            dropOffAddress?: string;
            /** @description Half of a map pin. */
            dropOffLat?: number;
            /** @description Half of a map pin. */
            dropOffLon?: number;
            dropOffContactName?: string;
            /**
             * @description 7 to 15 digits. Eight digits without a country code are an Omani number.
             * @example +968 9123 4567
             */
            dropOffContactPhone?: string;
            /** @description A truck type from the catalogue, by its code or its name in either script. */
            truckType?: string;
            cargoDescription?: string;
            /** @enum {string} */
            cargoUnit?: "pallet" | "box" | "container" | "roll" | "other";
            quantity?: number | string;
            weightKg?: number | string;
            /** @enum {string} */
            incoterm?: "cwrwof" | "cworwf" | "cwo" | "cw" | "rwf" | "rwof";
            otherRequirements?: string;
            /** @description The client's own, such as an order number. */
            reference?: string;
            /** @description Corrects the estimate. */
            distanceKm?: number | string;
            /** @description The version the caller last saw. If it has moved on, the answer is 409. */
            expectedVersion?: number | string;
        };
        ImportColumnView: {
            /** @description As a spreadsheet program names it: A, B, C. */
            letter: string;
            /** @description As the file has it. */
            heading: string;
            /** @description Absent when the column is none of ours, and was passed over. */
            field?: string;
        };
        ImportCountsView: {
            /** @description Sound rows that are yet to be added. */
            ready: number;
            added: number;
            /** @description Rows that were there already. */
            existing: number;
            refused: number;
        };
        ImportView: {
            /** @description Absent when nothing was imported: from a `preview`, and while the file `needs_answers`. */
            _id?: string;
            /** @enum {string} */
            kind: "shipments" | "trucks" | "drivers";
            /** @enum {string} */
            status: "done" | "preview" | "needs_answers" | "running";
            fileName: string;
            /** @description The worksheet that was read. */
            sheet?: string;
            columns: components["schemas"]["ImportColumnView"][];
            counts: components["schemas"]["ImportCountsView"];
            /** Format: date-time */
            created_at: string;
        };
        ImportRowView: {
            /** @description By field, as `create` would take them. What could not be read stands as it was written. */
            values: {
                [key: string]: string | number;
            };
            /** @description The key of each field that was refused, or under `row` of the row as a whole. Empty for a sound row. */
            errors: {
                [key: string]: components["schemas"]["ErrorKey"];
            };
            /** @description The row's number in the file, as a spreadsheet program shows it. */
            line: number;
            /** @enum {string} */
            outcome: "ready" | "added" | "existing" | "refused";
            /** @description The shipment, truck or driver that it made, or that was there already. */
            recordId?: string;
        };
        ImportQuestionView: {
            /**
             * @description The field of the call that answers it.
             * @enum {string}
             */
            option: "dateOrder" | "decimalMark";
            /** @description With `field` and `value`, the first cell that can be read in two ways. */
            line: number;
            field: string;
            value: string;
        };
        ImportResultView: {
            /** @description Absent when nothing was imported: from a `preview`, and while the file `needs_answers`. */
            _id?: string;
            /** @enum {string} */
            kind: "shipments" | "trucks" | "drivers";
            /** @enum {string} */
            status: "done" | "preview" | "needs_answers" | "running";
            fileName: string;
            /** @description The worksheet that was read. */
            sheet?: string;
            columns: components["schemas"]["ImportColumnView"][];
            counts: components["schemas"]["ImportCountsView"];
            /** Format: date-time */
            created_at: string;
            questions: components["schemas"]["ImportQuestionView"][];
            /** @description OMR with VAT that the call-offs among the ready rows hold from the client's credit. */
            amountToHold?: number;
            rows: components["schemas"]["ImportRowView"][];
        };
        ImportInput: {
            /**
             * Format: binary
             * @description CSV or XLSX, up to 10 MB and 5,000 rows.
             */
            file: Blob;
            /**
             * @description Only check the rows, and add nothing.
             * @example true
             */
            dryRun?: boolean;
            /**
             * @description How to read 03/04/2027. Needed only when nothing in its column settles it.
             * @example day_first
             * @enum {string}
             */
            dateOrder?: "day_first" | "month_first";
            /**
             * @description With `point`, 18.000 is eighteen. Needed only when nothing in its column settles it.
             * @example point
             * @enum {string}
             */
            decimalMark?: "point" | "comma";
        };
        PriceGuideView: {
            /**
             * @description `lane`: this lane's own loads. `distance`: the rate per km of trips about as long, times this lane's length.
             * @enum {string}
             */
            basis?: "lane" | "distance";
            /** @description The loads behind the figures or, without figures, those on the lane. At most 100. */
            sampleSize: number;
            /** @description The lower quartile. */
            low?: number;
            median?: number;
            /** @description The upper quartile. */
            high?: number;
            distanceKm: number;
        };
        ReturnLoadView: {
            _id: string;
            clientId: string;
            client: components["schemas"]["PartyView"];
            version: number;
            /**
             * @description A `carrier` could bid, a `bidder` has a pending offer, and the `haulier` has the trip.
             * @enum {string}
             */
            myPart: "admin" | "carrier" | "owner" | "bidder" | "haulier";
            allowedActions: ("at_pickup" | "loaded" | "at_drop_off" | "deliver" | "edit" | "edit_contacts" | "bid" | "confirm_call_off" | "decline" | "swap" | "confirm" | "dispute" | "resolve_dispute" | "cancel" | "back_out" | "post_to_market")[];
            /** @description All offers but the withdrawn ones. */
            numberOffers: number;
            numberPendingOffers: number;
            /** Format: date-time */
            created_at: string;
            /** @description This and the fields after it come with the acceptance or the call-off, for its two parties and admins only. */
            carrierId?: string;
            carrier?: components["schemas"]["PartyView"];
            offerId?: string;
            contractId?: string;
            callOff?: components["schemas"]["CallOffView"];
            clientContact?: components["schemas"]["ContactView"];
            carrierContact?: components["schemas"]["ContactView"];
            truckId?: string;
            truck?: components["schemas"]["TruckSummaryView"];
            driverId?: string;
            driver?: components["schemas"]["DriverSummaryView"];
            /** @description A day or an instant, as the carrier promised it. */
            deliveringTime?: string;
            /** @description OMR without VAT. */
            agreedPrice?: number;
            /** @description Of the agreed price, at the rates of the acceptance. */
            breakdown?: components["schemas"]["BreakdownView"];
            /** @description What was charged in the end: the agreed price, a cancellation fee, or what an admin set. */
            charged?: components["schemas"]["BreakdownView"];
            /** @description What cancelling costs at this moment, while the trip is planned. */
            cancellation?: components["schemas"]["CancellationQuoteView"];
            /** Format: date-time */
            plannedAt?: string;
            steps?: components["schemas"]["TakenStepView"][];
            /** @description The latest that the driver shared, while the trip lasts. */
            position?: components["schemas"]["PositionView"];
            receiverName?: string;
            /** @description A signed path. */
            proofFile?: string;
            /**
             * Format: date-time
             * @description When a delivery settles unless it is disputed.
             */
            settlesAt?: string;
            disputeReason?: string;
            /** @description For the carrier only, while it works. */
            driverLink?: string;
            /** @description For the client and admins, while it works. */
            trackingLink?: string;
            pickUpAddress: string;
            pickUpLat?: number;
            pickUpLon?: number;
            pickUpContactName?: string;
            pickUpContactPhone?: string;
            dropOffAddress: string;
            dropOffLat?: number;
            dropOffLon?: number;
            dropOffContactName?: string;
            dropOffContactPhone?: string;
            cargoDescription: string;
            /** @enum {string} */
            cargoUnit: "other" | "container" | "box" | "pallet" | "roll";
            quantity: number;
            weightKg: number;
            /** @enum {string} */
            incoterm?: "cwrwof" | "cworwf" | "cwo" | "cw" | "rwf" | "rwof";
            otherRequirements?: string;
            /** @description The client's own, for the parties only. */
            reference?: string;
            /** @description Such as SH-000123. */
            number: string;
            /** @enum {string} */
            status: "completed" | "receiving_offers" | "processing" | "planned" | "going" | "cancelled";
            /**
             * @description As the status, but tells a completed shipment's `delivered`, `disputed` and `settled` apart for its parties.
             * @enum {string}
             */
            stage: "receiving_offers" | "processing" | "planned" | "going" | "cancelled" | "delivered" | "disputed" | "settled";
            pickUpPlace: string;
            /** @description A day or an instant, as it was given. */
            pickUpDate: string;
            dropOffPlace: string;
            /** @description A day or an instant, as it was given. */
            dropOffDate: string;
            truckType: string;
            distanceKm: number;
            /** @description False once the client has corrected the distance. */
            isDistanceEstimated: boolean;
            /** @description Against driving straight back empty. */
            emptyKmSaved: number;
            /** @description From the trip's drop-off to this load's pickup. */
            emptyKmBefore: number;
            /** @description From this load's drop-off to the trip's origin. */
            emptyKmAfter: number;
            /** @description It is picked up on a day that the trip still has the truck for, which delivering frees. */
            needsDeliveryFirst: boolean;
        };
        TopUpView: {
            _id: string;
            accountId: string;
            client: components["schemas"]["PartyView"];
            /** @enum {string} */
            status: "pending" | "refused" | "confirmed";
            /** @description OMR, as reported. */
            amount: number;
            bankReference: string;
            transferDate: string;
            /** @description A signed path. */
            slipFile?: string;
            /** @description OMR, as confirmed. */
            creditedAmount?: number;
            /** @description Why it was refused. */
            reason?: string;
            /** Format: date-time */
            decidedAt?: string;
            /** Format: date-time */
            created_at: string;
        };
        ReportTopUpInput: {
            /** @description OMR, with up to three decimals. */
            amount: number | string;
            bankReference: string;
            /**
             * @description Today by default.
             * @example 2027-03-01
             */
            transferDate?: string;
            /**
             * Format: binary
             * @description JPEG, PNG, WebP or PDF, up to 10 MB.
             */
            slipFile: Blob;
        };
        ConfirmTopUpInput: {
            /** @description OMR that the bank received, if not as reported. */
            amount?: number | string;
            /** @description The statement's reference, if not as reported. */
            bankReference?: string;
            /** @description Kept in the audit log. */
            reason?: string;
        };
        PayoutView: {
            _id: string;
            number: string;
            runId: string;
            carrierId: string;
            /** @enum {string} */
            status: "failed" | "pending" | "paid";
            /** @description OMR. */
            amount: number;
            beneficiary: string;
            iban: string;
            bankReference?: string;
            /** @description Why it failed. */
            reason?: string;
            /** Format: date-time */
            decidedAt?: string;
            /** Format: date-time */
            created_at: string;
        };
        NextPayoutView: {
            /** @enum {string} */
            schedule: "weekly" | "monthly";
            /** @description The day on which it is expected. Absent when nothing is owed. */
            date?: string;
            /** @description OMR, of what has been earned so far. */
            amount: number;
            /** @description OMR that has gone to the bank, and that it has not yet confirmed. */
            onItsWay: number;
        };
        SkippedCarrierView: {
            carrierId: string;
            /** @description OMR that would have been paid. */
            amount: number;
            /** @enum {string} */
            reason: "no_iban" | "blocked";
        };
        PayoutRunView: {
            _id: string;
            payouts: components["schemas"]["PayoutView"][];
            /** @description Carriers that are owed money and cannot be paid. */
            skipped: components["schemas"]["SkippedCarrierView"][];
        };
        PayoutRunInput: {
            /** @description Pay only this carrier. */
            accountId?: string;
            /** @description Kept in the audit log. */
            reason?: string;
        };
        MarkPaidInput: {
            bankReference?: string;
        };
        InvoicePartyView: {
            name: string;
            address?: string;
            vatNumber?: string;
            crNumber?: string;
        };
        InvoiceView: {
            /** @description Whether its issuer has a VAT number. */
            isTaxInvoice: boolean;
            issuer: components["schemas"]["InvoicePartyView"];
            recipient: components["schemas"]["InvoicePartyView"];
            issueDate: string;
            supplyDate: string;
            /** @description The shipment's or the contract's number. */
            reference: string;
            shipmentId?: string;
            clientReference?: string;
            taxableAmount: number;
            vatPercent: number;
            vat: number;
            total: number;
            /** @description The invoice that a credit note cites. */
            invoiceId?: string;
            invoiceNumber?: string;
            reason?: string;
            /** @description How much of the taxable amount credit notes have taken back. */
            creditedAmount?: number;
            /** Format: date-time */
            created_at: string;
            _id: string;
            /** @description Without gaps for each issuer. */
            number: string;
            /**
             * @description Freight goes from the carrier to the client, and commission from the platform to the carrier.
             * @enum {string}
             */
            type: "freight" | "commission";
            isCreditNote: boolean;
        };
        CreditNoteInput: {
            /** @description A freight invoice. Its commission is credited in proportion. */
            invoiceId: string;
            /** @description OMR without VAT, with up to three decimals. */
            amount: number | string;
            /** @description Printed on the note. */
            reason: string;
        };
        InvoiceSummaryView: {
            _id: string;
            /** @description Without gaps for each issuer. */
            number: string;
            /**
             * @description Freight goes from the carrier to the client, and commission from the platform to the carrier.
             * @enum {string}
             */
            type: "freight" | "commission";
            isCreditNote: boolean;
        };
        MovementView: {
            _id: string;
            /** @enum {string} */
            kind: "payout_paid" | "payout_failed" | "payout" | "receipt" | "refund" | "freight" | "cancellation_fee" | "contract_fee" | "credit_note" | "adjustment";
            /** @description The shipment's number, the bank's reference, or the like. */
            reference: string;
            /** @description OMR, positive when in the account's favour. */
            amount: number;
            /** @description OMR: the client's balance or the carrier's earnings after it. */
            balanceAfter: number;
            /** @description Of a charge or a credit note. */
            breakdown?: components["schemas"]["BreakdownView"];
            reason?: string;
            billId?: string;
            /** @description Of a monthly fee: its contract, and which of its months it is for, from 1. */
            contractId?: string;
            contractMonth?: number;
            /** @description These come a moment after the charge, and so do the fields below. */
            invoices: components["schemas"]["InvoiceSummaryView"][];
            shipmentId?: string;
            /** @description The client's own reference on the shipment. */
            clientReference?: string;
            pickUpPlace?: string;
            dropOffPlace?: string;
            /** @description A signed path to the proof of delivery. */
            proofFile?: string;
            /** Format: date-time */
            created_at: string;
        };
        BillView: {
            _id: string;
            number: string;
            accountId: string;
            /** @enum {string} */
            side: "client" | "carrier";
            /** @description The 25th on which its period begins. */
            startDate: string;
            endDate: string;
            dueDate: string;
            /**
             * @description `active` while its period runs, then `late` until it is `paid`.
             * @enum {string}
             */
            status: "active" | "late" | "paid";
            paid: boolean;
            /** @description Unpaid after its due date. */
            overdue: boolean;
            /** @description A closed bill never changes. */
            isClosed: boolean;
            charges: number;
            /** @description Credit notes and adjustments. */
            credits: number;
            total: number;
            /** @description What is left to pay. Payments, and credit notes on earlier periods, go to the oldest bill first. */
            outstanding: number;
            /** Format: date-time */
            created_at: string;
        };
        BillDetailsView: {
            _id: string;
            number: string;
            accountId: string;
            /** @enum {string} */
            side: "client" | "carrier";
            /** @description The 25th on which its period begins. */
            startDate: string;
            endDate: string;
            dueDate: string;
            /**
             * @description `active` while its period runs, then `late` until it is `paid`.
             * @enum {string}
             */
            status: "active" | "late" | "paid";
            paid: boolean;
            /** @description Unpaid after its due date. */
            overdue: boolean;
            /** @description A closed bill never changes. */
            isClosed: boolean;
            charges: number;
            /** @description Credit notes and adjustments. */
            credits: number;
            total: number;
            /** @description What is left to pay. Payments, and credit notes on earlier periods, go to the oldest bill first. */
            outstanding: number;
            /** Format: date-time */
            created_at: string;
            /** @description Oldest first. */
            lines: components["schemas"]["MovementView"][];
        };
        WebhookView: {
            events: ("shipment" | "offer" | "contract" | "bill" | "shipment.posted" | "shipment.called_off" | "shipment.updated" | "shipment.planned" | "shipment.reopened" | "shipment.at_pickup" | "shipment.loaded" | "shipment.at_drop_off" | "shipment.delivered" | "shipment.disputed" | "shipment.settled" | "shipment.cancelled" | "offer.submitted" | "offer.updated" | "offer.awaiting_signature" | "offer.signed" | "offer.accepted" | "offer.rejected" | "offer.withdrawn" | "contract.created" | "contract.updated" | "contract.cancelled" | "contract.awarded" | "contract.fee_held" | "contract.fee_unfunded" | "contract.fee_charged" | "contract.notice_given" | "contract.ended" | "bill.closed" | "bill.payment_received" | "bill.payout_paid")[];
            /**
             * @description Why Luban turned it off: it answered 410, or took nothing for three days.
             * @enum {string}
             */
            disabledFor?: "gone" | "failing";
            _id: string;
            url: string;
            description?: string;
            isEnabled: boolean;
            /** Format: date-time */
            lastDeliveredAt?: string;
            /** Format: date-time */
            created_at: string;
        };
        WebhookWithSecretView: {
            events: ("shipment" | "offer" | "contract" | "bill" | "shipment.posted" | "shipment.called_off" | "shipment.updated" | "shipment.planned" | "shipment.reopened" | "shipment.at_pickup" | "shipment.loaded" | "shipment.at_drop_off" | "shipment.delivered" | "shipment.disputed" | "shipment.settled" | "shipment.cancelled" | "offer.submitted" | "offer.updated" | "offer.awaiting_signature" | "offer.signed" | "offer.accepted" | "offer.rejected" | "offer.withdrawn" | "contract.created" | "contract.updated" | "contract.cancelled" | "contract.awarded" | "contract.fee_held" | "contract.fee_unfunded" | "contract.fee_charged" | "contract.notice_given" | "contract.ended" | "bill.closed" | "bill.payment_received" | "bill.payout_paid")[];
            /**
             * @description Why Luban turned it off: it answered 410, or took nothing for three days.
             * @enum {string}
             */
            disabledFor?: "gone" | "failing";
            _id: string;
            url: string;
            description?: string;
            isEnabled: boolean;
            /** Format: date-time */
            lastDeliveredAt?: string;
            /** Format: date-time */
            created_at: string;
            /** @description Verifies the signatures. It is shown this once. */
            secret: string;
        };
        CreateWebhookInput: {
            /**
             * Format: uri
             * @description A public https address, unless the operator allows private ones.
             * @example https://erp.example.com/luban
             */
            url: string;
            description?: string;
            /** @description Types such as `shipment.delivered`, or whole topics such as `shipment`. None means all. */
            events?: string[];
        };
        UpdateWebhookInput: {
            /**
             * Format: uri
             * @description A public https address, unless the operator allows private ones.
             * @example https://erp.example.com/luban
             */
            url?: string;
            description?: string;
            /** @description Types such as `shipment.delivered`, or whole topics such as `shipment`. None means all. */
            events?: string[];
            /** @description While it is off, events are neither sent nor kept. */
            isEnabled?: boolean;
        };
        EventDataView: {
            /**
             * @description The change on the record's timeline that caused the event.
             * @enum {string}
             */
            cause?: "user_registered" | "user_blocked" | "user_unblocked" | "user_made_hybrid" | "user_verified" | "user_unverified" | "user_terms_set" | "profile_edited" | "email_changed" | "iban_changed" | "password_changed" | "user_closed" | "password_reset" | "password_reset_required" | "colleague_invited" | "invitation_resent" | "invitation_revoked" | "colleague_joined" | "colleague_role_changed" | "colleague_removed" | "api_key_created" | "api_key_revoked" | "contract_created" | "contract_edited" | "contract_file_attached" | "contract_deleted" | "contract_cancelled" | "offer_submitted" | "offer_edited" | "offer_initially_accepted" | "offer_signed" | "offer_restarted" | "offer_awarded" | "offer_rejected" | "offer_outbid" | "offer_closed" | "offer_withdrawn" | "offer_accepted" | "offer_lapsed" | "offer_backed_out" | "shipment_posted" | "shipment_edited" | "shipment_contacts_edited" | "shipment_planned" | "shipment_crew_swapped" | "shipment_at_pickup" | "shipment_loaded" | "shipment_at_drop_off" | "shipment_delivered" | "shipment_confirmed" | "shipment_settled" | "shipment_disputed" | "shipment_dispute_resolved" | "shipment_cancelled" | "shipment_backed_out" | "shipment_abandoned" | "shipment_expired" | "contract_fee_held" | "contract_fee_unfunded" | "contract_fee_charged" | "contract_notice_given" | "contract_completed" | "contract_ended" | "schedule_set" | "schedule_removed" | "shipment_called_off" | "call_off_confirmed" | "call_off_declined" | "call_off_timed_out" | "call_off_terminated" | "call_off_posted_to_market" | "tracking_link_renewed" | "fleet_added" | "fleet_edited" | "fleet_archived" | "fleet_restored" | "receipt_recorded" | "refund_recorded" | "balance_adjusted" | "credit_note_issued" | "top_up_reported" | "top_up_confirmed" | "top_up_refused" | "payout_prepared" | "payout_paid" | "payout_failed" | "bill_closed" | "contact_message_handled" | "webhook_added" | "webhook_changed" | "webhook_removed" | "settings_changed" | "message_sent" | "broadcast_sent";
            shipmentId?: string;
            contractId?: string;
            offerId?: string;
            billId?: string;
            payoutId?: string;
            webhookId?: string;
            /** @description Of the shipment, contract, bill or payout. */
            number?: string;
            /** @description The client's own reference for the load, told to the client only. */
            reference?: string;
            /** @description Of the shipment or contract after the change. Events can arrive out of order, and the higher is the later. */
            version?: number;
            /** @description OMR without VAT: an offer's price, or a contract's price or fee. */
            price?: number;
            /** @description OMR: a bill's total, a payment or a payout. */
            amount?: number;
        };
        EventView: {
            /** @enum {string} */
            type: "shipment.posted" | "shipment.called_off" | "shipment.updated" | "shipment.planned" | "shipment.reopened" | "shipment.at_pickup" | "shipment.loaded" | "shipment.at_drop_off" | "shipment.delivered" | "shipment.disputed" | "shipment.settled" | "shipment.cancelled" | "offer.submitted" | "offer.updated" | "offer.awaiting_signature" | "offer.signed" | "offer.accepted" | "offer.rejected" | "offer.withdrawn" | "contract.created" | "contract.updated" | "contract.cancelled" | "contract.awarded" | "contract.fee_held" | "contract.fee_unfunded" | "contract.fee_charged" | "contract.notice_given" | "contract.ended" | "bill.closed" | "bill.payment_received" | "bill.payout_paid" | "webhook.test";
            /** Format: date-time */
            timestamp: string;
            data: components["schemas"]["EventDataView"];
        };
        AttemptView: {
            /** @enum {string} */
            failure?: "http_error" | "redirect" | "timeout" | "unreachable" | "private_address" | "resting" | "disabled";
            /** Format: date-time */
            at: string;
            statusCode?: number;
            durationMs?: number;
        };
        DeliveryView: {
            /** @enum {string} */
            status: "pending" | "delivered" | "failed";
            _id: string;
            webhookId: string;
            /** @description The `webhook-id` header, the same at every attempt and replay. */
            messageId: string;
            event: components["schemas"]["EventView"];
            /** @description Oldest first. */
            attempts: components["schemas"]["AttemptView"][];
            /** Format: date-time */
            nextAttemptAt?: string;
            /** Format: date-time */
            created_at: string;
        };
        ReplayedView: {
            count: number;
        };
        TrialBalanceRowView: {
            /** @enum {string} */
            book: "client" | "carrier" | "bank" | "payout_pending" | "commission" | "vat" | "adjustments";
            accountId?: string;
            name?: string;
            debit: number;
            credit: number;
        };
        TrialBalanceView: {
            date: string;
            rows: components["schemas"]["TrialBalanceRowView"][];
            debit: number;
            credit: number;
        };
        DebtorView: {
            accountId: string;
            name: string;
            creditLimit: number;
            notYetDue: number;
            overdue1To30: number;
            overdue31To60: number;
            overdue61To90: number;
            overdueOver90: number;
            total: number;
        };
        AgesView: {
            notYetDue: number;
            overdue1To30: number;
            overdue31To60: number;
            overdue61To90: number;
            overdueOver90: number;
            total: number;
        };
        AgedDebtView: {
            date: string;
            /** @description The largest debt first. */
            rows: components["schemas"]["DebtorView"][];
            totals: components["schemas"]["AgesView"];
        };
        VatRowView: {
            /**
             * @description Commission is the platform's own supply, and freight a carrier's.
             * @enum {string}
             */
            type: "freight" | "commission";
            carrierId?: string;
            name?: string;
            vatPercent: number;
            documentCount: number;
            /** @description Net of credit notes, like the VAT. */
            taxableAmount: number;
            vat: number;
        };
        VatSummaryView: {
            rows: components["schemas"]["VatRowView"][];
            /** @description On the commission, which the operator declares. */
            platformVat: number;
            /** @description On the freight, which was passed on to the carriers to declare. */
            carriersVat: number;
        };
        ClosingCheckView: {
            /** @description What is still open. The account can be closed when there is none. */
            obstacles: ("offers" | "contracts" | "shipments" | "credit" | "debt" | "earnings" | "transfers")[];
        };
        CloseAccountInput: {
            /** Format: password */
            currentPassword: string;
        };
        AccountsFilter: {
            id?: string[];
            /** @description Beginnings of words in the names and numbers of a record and its parties, in either script. */
            q?: string;
            /**
             * @description Made on this day or later.
             * @example 2027-03-01
             */
            createdFrom?: string;
            /**
             * @description Made on this day or earlier.
             * @example 2027-03-01
             */
            createdTo?: string;
            /** @enum {string} */
            role?: "admin" | "carrier" | "hybrid" | "client" | "driver" | "independentDriver";
            isVerified?: boolean;
            isBlocked?: boolean;
            isContracted?: boolean;
            isIndependent?: boolean;
            mustResetPassword?: boolean;
        };
        AccountRow: {
            _id: string;
            /** @description The `clientId` or `carrierId` of this user's records. */
            accountId: string;
            /** @description The company's name, or an independent owner's. */
            accountName: string;
            /** @enum {string} */
            role: "client" | "admin" | "carrier" | "hybrid" | "driver" | "independentDriver";
            /** @enum {string} */
            teamRole: "operator" | "finance" | "owner";
            email: string;
            phoneNumber?: string;
            firstName?: string;
            lastName?: string;
            /** @description A public path: open `/uploads{picture}`. */
            picture?: string;
            /** @enum {string} */
            lang: "en" | "ar";
            isIndependent: boolean;
            companyName?: string;
            companyLocation?: string;
            crNumber?: string;
            /** @description The client's business sector. */
            working?: string;
            /** @description For invoices. */
            address?: string;
            vatNumber?: string;
            iban?: string;
            /** @description An admin has checked this carrier. */
            isVerified: boolean;
            /** @description Whether the account has monthly terms. It has nothing to do with winning a contract. */
            isContracted: boolean;
            /** @description OMR: the balance less open holds. */
            credit: number;
            isBlocked: boolean;
            mustResetPassword: boolean;
            /** @description The version of the terms and the privacy policy that was accepted at registration. */
            consentVersion?: string;
            /** Format: date-time */
            consentAt?: string;
            /**
             * Format: date-time
             * @description Set on an account that its owner has closed.
             */
            closedAt?: string;
            /** Format: date-time */
            created_at: string;
            id: string;
            name: string;
            balance: number;
            held: number;
            creditLimit: number;
            available: number;
            earnings: number;
            /** Format: date-time */
            lastSignInAt?: string;
            allowedActions: ("verify" | "unverify" | "grant_hybrid" | "set_terms" | "require_password_reset" | "block" | "unblock")[];
            /** @description Changes with the details that an admin can edit. An edit that carries an old one is refused. */
            etag: string;
        };
        ColleaguesFilter: {
            id?: string[];
            /** @description Beginnings of words in the names and numbers of a record and its parties, in either script. */
            q?: string;
            /**
             * @description Made on this day or later.
             * @example 2027-03-01
             */
            createdFrom?: string;
            /**
             * @description Made on this day or earlier.
             * @example 2027-03-01
             */
            createdTo?: string;
            accountId?: string;
            /** @enum {string} */
            teamRole?: "operator" | "finance";
        };
        ColleagueRow: {
            _id: string;
            accountId: string;
            /** @enum {string} */
            teamRole: "operator" | "finance";
            email: string;
            firstName?: string;
            lastName?: string;
            /** @description A public path: open `/uploads{picture}`. */
            picture?: string;
            /** Format: date-time */
            lastSignInAt?: string;
            /** Format: date-time */
            created_at: string;
            id: string;
            name: string;
            accountName: string;
        };
        BalancesFilter: {
            id?: string[];
            /** @description Beginnings of words in the names and numbers of a record and its parties, in either script. */
            q?: string;
            isContracted?: boolean;
            /** @description Has a balance below zero. */
            isInDebt?: boolean;
            hasHolds?: boolean;
            /** @description Is owed money as a carrier. */
            hasEarnings?: boolean;
        };
        TrucksFilter: {
            id?: string[];
            /** @description Beginnings of words in the names and numbers of a record and its parties, in either script. */
            q?: string;
            /**
             * @description Made on this day or later.
             * @example 2027-03-01
             */
            createdFrom?: string;
            /**
             * @description Made on this day or earlier.
             * @example 2027-03-01
             */
            createdTo?: string;
            carrierId?: string;
            isArchived?: boolean;
            /** @description Has papers that have expired or will within 30 days. */
            hasWarnings?: boolean;
            /** @description A truck type from the catalogue, by its code or its name in either script. */
            truckType?: string;
        };
        TruckRow: {
            plateNumber: string;
            truckType: string;
            registrationExpiry?: string;
            insuranceExpiry?: string;
            /** @description Of the Naql operating card. */
            operatingCardExpiry?: string;
            opalFile?: string;
            standardFile?: string;
            _id: string;
            carrierId: string;
            /** @description A signed path, like the other files. */
            picture?: string;
            document?: string;
            /** @description Papers that have expired or will within 30 days, the most urgent first. */
            warnings: components["schemas"]["PaperWarningView"][];
            isArchived: boolean;
            /** Format: date-time */
            created_at: string;
            id: string;
            carrierName: string;
        };
        FleetFilter: {
            id?: string[];
            /** @description Beginnings of words in the names and numbers of a record and its parties, in either script. */
            q?: string;
            /**
             * @description Made on this day or later.
             * @example 2027-03-01
             */
            createdFrom?: string;
            /**
             * @description Made on this day or earlier.
             * @example 2027-03-01
             */
            createdTo?: string;
            carrierId?: string;
            isArchived?: boolean;
            /** @description Has papers that have expired or will within 30 days. */
            hasWarnings?: boolean;
        };
        DriverRow: {
            firstName: string;
            lastName: string;
            phoneNumber: string;
            /**
             * @description The language that the driver page opens in. Without it, the phone's own.
             * @enum {string}
             */
            lang?: "en" | "ar";
            licenceExpiry?: string;
            workCertificate?: string;
            _id: string;
            carrierId: string;
            /** @description A signed path, like the other files. */
            picture?: string;
            document?: string;
            /** @description Papers that have expired or will within 30 days, the most urgent first. */
            warnings: components["schemas"]["PaperWarningView"][];
            isArchived: boolean;
            /** Format: date-time */
            created_at: string;
            id: string;
            name: string;
            carrierName: string;
        };
        ShipmentsFilter: {
            id?: string[];
            /** @description Beginnings of words in the names and numbers of a record and its parties, in either script. */
            q?: string;
            /**
             * @description Made on this day or later.
             * @example 2027-03-01
             */
            createdFrom?: string;
            /**
             * @description Made on this day or earlier.
             * @example 2027-03-01
             */
            createdTo?: string;
            /** @enum {string} */
            status?: "receiving_offers" | "processing" | "planned" | "going" | "completed" | "cancelled";
            /** @enum {string} */
            stage?: "receiving_offers" | "processing" | "planned" | "going" | "delivered" | "disputed" | "settled" | "cancelled";
            clientId?: string;
            carrierId?: string;
            contractId?: string;
            truckId?: string;
            driverId?: string;
            /** @description A place from the catalogue, by its code or its name in either script. */
            pickUpPlace?: string;
            /** @description A place from the catalogue, by its code or its name in either script. */
            dropOffPlace?: string;
            /** @description A truck type from the catalogue, by its code or its name in either script. */
            truckType?: string;
            /**
             * @description An ISO day, or an instant with its offset, of which the day in Muscat counts.
             * @example 2027-03-01
             */
            pickUpFrom?: string;
            /**
             * @description An ISO day, or an instant with its offset, of which the day in Muscat counts.
             * @example 2027-03-01
             */
            pickUpTo?: string;
            /** @description On the market, with no pending offer. */
            hasNoOffers?: boolean;
            isLate?: boolean;
        };
        ShipmentRow: {
            _id: string;
            clientId: string;
            client: components["schemas"]["PartyView"];
            version: number;
            /**
             * @description A `carrier` could bid, a `bidder` has a pending offer, and the `haulier` has the trip.
             * @enum {string}
             */
            myPart: "admin" | "carrier" | "owner" | "bidder" | "haulier";
            allowedActions: ("at_pickup" | "loaded" | "at_drop_off" | "deliver" | "edit" | "edit_contacts" | "bid" | "confirm_call_off" | "decline" | "swap" | "confirm" | "dispute" | "resolve_dispute" | "cancel" | "back_out" | "post_to_market")[];
            /** @description All offers but the withdrawn ones. */
            numberOffers: number;
            numberPendingOffers: number;
            /** Format: date-time */
            created_at: string;
            /** @description This and the fields after it come with the acceptance or the call-off, for its two parties and admins only. */
            carrierId?: string;
            carrier?: components["schemas"]["PartyView"];
            offerId?: string;
            contractId?: string;
            callOff?: components["schemas"]["CallOffView"];
            clientContact?: components["schemas"]["ContactView"];
            carrierContact?: components["schemas"]["ContactView"];
            truckId?: string;
            truck?: components["schemas"]["TruckSummaryView"];
            driverId?: string;
            driver?: components["schemas"]["DriverSummaryView"];
            /** @description A day or an instant, as the carrier promised it. */
            deliveringTime?: string;
            /** @description OMR without VAT. */
            agreedPrice?: number;
            /** @description Of the agreed price, at the rates of the acceptance. */
            breakdown?: components["schemas"]["BreakdownView"];
            /** @description What was charged in the end: the agreed price, a cancellation fee, or what an admin set. */
            charged?: components["schemas"]["BreakdownView"];
            /** @description What cancelling costs at this moment, while the trip is planned. */
            cancellation?: components["schemas"]["CancellationQuoteView"];
            /** Format: date-time */
            plannedAt?: string;
            steps?: components["schemas"]["TakenStepView"][];
            /** @description The latest that the driver shared, while the trip lasts. */
            position?: components["schemas"]["PositionView"];
            receiverName?: string;
            /** @description A signed path. */
            proofFile?: string;
            /**
             * Format: date-time
             * @description When a delivery settles unless it is disputed.
             */
            settlesAt?: string;
            disputeReason?: string;
            /** @description For the carrier only, while it works. */
            driverLink?: string;
            /** @description For the client and admins, while it works. */
            trackingLink?: string;
            pickUpAddress: string;
            pickUpLat?: number;
            pickUpLon?: number;
            pickUpContactName?: string;
            pickUpContactPhone?: string;
            dropOffAddress: string;
            dropOffLat?: number;
            dropOffLon?: number;
            dropOffContactName?: string;
            dropOffContactPhone?: string;
            cargoDescription: string;
            /** @enum {string} */
            cargoUnit: "other" | "container" | "box" | "pallet" | "roll";
            quantity: number;
            weightKg: number;
            /** @enum {string} */
            incoterm?: "cwrwof" | "cworwf" | "cwo" | "cw" | "rwf" | "rwof";
            otherRequirements?: string;
            /** @description The client's own, for the parties only. */
            reference?: string;
            /** @description Such as SH-000123. */
            number: string;
            /** @enum {string} */
            status: "completed" | "receiving_offers" | "processing" | "planned" | "going" | "cancelled";
            /**
             * @description As the status, but tells a completed shipment's `delivered`, `disputed` and `settled` apart for its parties.
             * @enum {string}
             */
            stage: "receiving_offers" | "processing" | "planned" | "going" | "cancelled" | "delivered" | "disputed" | "settled";
            pickUpPlace: string;
            /** @description A day or an instant, as it was given. */
            pickUpDate: string;
            dropOffPlace: string;
            /** @description A day or an instant, as it was given. */
            dropOffDate: string;
            truckType: string;
            distanceKm: number;
            /** @description False once the client has corrected the distance. */
            isDistanceEstimated: boolean;
            id: string;
            clientName: string;
            carrierName?: string;
            /** @description Not loaded when its pickup passed, or not delivered when promised. */
            isLate: boolean;
        };
        OffersFilter: {
            id?: string[];
            /** @description Beginnings of words in the names and numbers of a record and its parties, in either script. */
            q?: string;
            /**
             * @description Made on this day or later.
             * @example 2027-03-01
             */
            createdFrom?: string;
            /**
             * @description Made on this day or earlier.
             * @example 2027-03-01
             */
            createdTo?: string;
            /** @enum {string} */
            status?: "pending" | "accepted" | "rejected";
            /** @enum {string} */
            stage?: "pending" | "accepted" | "rejected" | "outbid" | "closed" | "lapsed" | "backed_out";
            shipmentId?: string;
            clientId?: string;
            carrierId?: string;
        };
        OfferRow: {
            _id: string;
            shipmentId: string;
            shipment: components["schemas"]["ShipmentSummaryView"];
            clientId: string;
            carrierId: components["schemas"]["PartyView"];
            isCarrierVerified: boolean;
            /** @enum {string} */
            status: "pending" | "accepted" | "rejected";
            /**
             * @description As the status, but says why an offer is no longer pending.
             * @enum {string}
             */
            stage: "closed" | "pending" | "accepted" | "rejected" | "outbid" | "lapsed" | "backed_out";
            version: number;
            allowedActions: ("edit" | "withdraw" | "accept" | "reject")[];
            /** @description OMR without VAT. */
            priceOffered: number;
            /** @description At the rates of the day, or of the acceptance. */
            breakdown: components["schemas"]["BreakdownView"];
            truckId: string;
            truck: components["schemas"]["TruckSummaryView"];
            driverId: string;
            driver: components["schemas"]["DriverSummaryView"];
            /** @description A day or an instant, as it was given. */
            deliveringTime: string;
            /** @description Whether that is after the drop-off date that the client asked for. */
            isLaterThanAsked: boolean;
            /** Format: date-time */
            created_at: string;
            id: string;
            shipmentNumber: string;
            clientName: string;
            carrierName: string;
        };
        ContractsFilter: {
            id?: string[];
            /** @description Beginnings of words in the names and numbers of a record and its parties, in either script. */
            q?: string;
            /**
             * @description Made on this day or later.
             * @example 2027-03-01
             */
            createdFrom?: string;
            /**
             * @description Made on this day or earlier.
             * @example 2027-03-01
             */
            createdTo?: string;
            /** @enum {string} */
            status?: "receiving_offers" | "ongoing" | "completed" | "ended" | "cancelled";
            clientId?: string;
            /** @description The carrier that won it. */
            carrierId?: string;
            /** @enum {string} */
            period?: "week" | "month" | "year";
            /** @enum {string} */
            priceOfferedRelated?: "shipment" | "month";
            /** @description A place from the catalogue, by its code or its name in either script. */
            origin?: string;
            /** @description A place from the catalogue, by its code or its name in either script. */
            destination?: string;
            /** @description A truck type from the catalogue, by its code or its name in either script. */
            truckType?: string;
        };
        ContractRow: {
            _id: string;
            /** @description Such as CT-000123. */
            number: string;
            clientId: string;
            client: components["schemas"]["PartyView"];
            /** @enum {string} */
            status: "completed" | "ended" | "receiving_offers" | "cancelled" | "ongoing";
            version: number;
            /**
             * @description The caller's part in the deal. A `carrier` could bid; a `bidder` has.
             * @enum {string}
             */
            myPart: "admin" | "carrier" | "owner" | "bidder";
            allowedActions: ("end" | "delete" | "edit" | "cancel" | "attach_file" | "offer" | "call_off" | "schedule" | "give_notice" | "renew")[];
            /** @description All offers but the withdrawn ones. */
            numberOffers: number;
            averageNumberOfShipments: number;
            /** @enum {string} */
            period: "week" | "month" | "year";
            /** @description OMR without VAT, as the client asked. */
            priceOffered: number;
            /** @enum {string} */
            priceOfferedRelated: "month" | "shipment";
            /** @description Kilometres. */
            averageShipmentDistance: number;
            /** @description Months. */
            contractDuration: number;
            title?: string;
            /** @description A place's code. */
            origin?: string;
            /** @description A place's code. */
            destination?: string;
            /** @description A truck type's code. */
            truckType?: string;
            notes?: string;
            /** @description A signed path: open `/uploads{initialContractFile}`. */
            initialContractFile?: string;
            /** @description For its owner and admins: the contract that this one renews. */
            renewalOf?: string;
            /** Format: date-time */
            created_at: string;
            /** @description This and the fields after it come with the award, for its two parties and admins only. */
            carrierId?: string;
            carrier?: components["schemas"]["PartyView"];
            /** @description OMR without VAT. */
            agreedPrice?: number;
            /** @enum {string} */
            agreedPriceRelated?: "month" | "shipment";
            /** @description A day: the later of the offer's start date and the award. */
            startDate?: string;
            /** @description Its last day, which notice or an admin brings forward. */
            endDate?: string;
            /** @description OMR without VAT for one load: the agreed price, or a monthly one divided by its loads. */
            agreedLoadPrice?: number;
            /** Format: date-time */
            awardedAt?: string;
            /** @description The running month's fee could not be held, so no loads can be called off. */
            isUnfunded?: boolean;
            /** @enum {string} */
            noticeBy?: "client" | "carrier";
            noticeDate?: string;
            endReason?: string;
            /** Format: date-time */
            endedAt?: string;
            clientContact?: components["schemas"]["ContactView"];
            carrierContact?: components["schemas"]["ContactView"];
            /** @description The stated average for a month, rounded up. It is what a monthly price includes. */
            loadsPerMonth: number;
            /** @description For a monthly price, what each further load costs. */
            loadPrice: number;
            monthlyEquivalent: number;
            id: string;
            clientName: string;
            carrierName?: string;
        };
        ContractOffersFilter: {
            id?: string[];
            /** @description Beginnings of words in the names and numbers of a record and its parties, in either script. */
            q?: string;
            /**
             * @description Made on this day or later.
             * @example 2027-03-01
             */
            createdFrom?: string;
            /**
             * @description Made on this day or earlier.
             * @example 2027-03-01
             */
            createdTo?: string;
            /** @enum {string} */
            status?: "pending" | "accepted" | "rejected";
            contractId?: string;
            clientId?: string;
            carrierId?: string;
        };
        ContractOfferRow: {
            carrierId: components["schemas"]["PartyView"];
            _id: string;
            contractId: string;
            contractNumber: string;
            contractTitle?: string;
            clientId: string;
            isCarrierVerified: boolean;
            /** @enum {string} */
            status: "pending" | "accepted" | "rejected";
            /**
             * @description How far the negotiation has come.
             * @enum {string}
             */
            stage: "accepted" | "rejected" | "submitted" | "awaiting_signature" | "signed";
            version: number;
            allowedActions: ("edit" | "withdraw" | "reject" | "initial_acceptance" | "sign" | "restart" | "award")[];
            /** @description OMR without VAT. */
            priceOffered: number;
            /** @enum {string} */
            priceOfferedRelated: "month" | "shipment";
            /** @description A day. */
            startDate: string;
            /** @description The carrier's own file. Like the next three, a signed path. */
            offerContractFile?: string;
            /** @description The client's contract, given at initial acceptance. */
            finalContractFile?: string;
            /** @description What the carrier signed. */
            signedContractFile?: string;
            /** @description A file that the client sent with the award. */
            countersignedContractFile?: string;
            /** Format: date-time */
            created_at: string;
            /** @description The stated average for a month, rounded up. It is what a monthly price includes. */
            loadsPerMonth: number;
            /** @description For a monthly price, what each further load costs. */
            loadPrice: number;
            monthlyEquivalent: number;
            id: string;
            clientName: string;
            carrierName: string;
        };
        BillsFilter: {
            id?: string[];
            /** @description Beginnings of words in the names and numbers of a record and its parties, in either script. */
            q?: string;
            /**
             * @description Made on this day or later.
             * @example 2027-03-01
             */
            createdFrom?: string;
            /**
             * @description Made on this day or earlier.
             * @example 2027-03-01
             */
            createdTo?: string;
            accountId?: string;
            /** @enum {string} */
            side?: "client" | "carrier";
            /** @enum {string} */
            status?: "active" | "late" | "paid";
            paid?: boolean;
            overdue?: boolean;
            /**
             * @description Any day of its period.
             * @example 2027-03-01
             */
            startDate?: string;
        };
        BillRow: {
            _id: string;
            number: string;
            accountId: string;
            /** @enum {string} */
            side: "client" | "carrier";
            /** @description The 25th on which its period begins. */
            startDate: string;
            endDate: string;
            dueDate: string;
            /**
             * @description `active` while its period runs, then `late` until it is `paid`.
             * @enum {string}
             */
            status: "active" | "late" | "paid";
            paid: boolean;
            /** @description Unpaid after its due date. */
            overdue: boolean;
            /** @description A closed bill never changes. */
            isClosed: boolean;
            charges: number;
            /** @description Credit notes and adjustments. */
            credits: number;
            total: number;
            /** @description What is left to pay. Payments, and credit notes on earlier periods, go to the oldest bill first. */
            outstanding: number;
            /** Format: date-time */
            created_at: string;
            id: string;
            accountName: string;
            daysOverdue: number;
        };
        ReceiptsFilter: {
            id?: string[];
            /** @description Beginnings of words in the names and numbers of a record and its parties, in either script. */
            q?: string;
            /**
             * @description Made on this day or later.
             * @example 2027-03-01
             */
            createdFrom?: string;
            /**
             * @description Made on this day or earlier.
             * @example 2027-03-01
             */
            createdTo?: string;
            accountId?: string;
        };
        ReceiptRow: {
            _id: string;
            accountId: string;
            /** @description OMR. */
            amount: number;
            bankReference: string;
            /** Format: date-time */
            created_at: string;
            id: string;
            accountName: string;
            recordedByName: string;
        };
        TopUpsFilter: {
            id?: string[];
            /** @description Beginnings of words in the names and numbers of a record and its parties, in either script. */
            q?: string;
            /**
             * @description Made on this day or later.
             * @example 2027-03-01
             */
            createdFrom?: string;
            /**
             * @description Made on this day or earlier.
             * @example 2027-03-01
             */
            createdTo?: string;
            accountId?: string;
            /** @enum {string} */
            status?: "pending" | "confirmed" | "refused";
        };
        TopUpRow: {
            _id: string;
            accountId: string;
            client: components["schemas"]["PartyView"];
            /** @enum {string} */
            status: "pending" | "refused" | "confirmed";
            /** @description OMR, as reported. */
            amount: number;
            bankReference: string;
            transferDate: string;
            /** @description A signed path. */
            slipFile?: string;
            /** @description OMR, as confirmed. */
            creditedAmount?: number;
            /** @description Why it was refused. */
            reason?: string;
            /** Format: date-time */
            decidedAt?: string;
            /** Format: date-time */
            created_at: string;
            id: string;
            accountName: string;
            receiptId?: string;
        };
        PayoutsFilter: {
            id?: string[];
            /** @description Beginnings of words in the names and numbers of a record and its parties, in either script. */
            q?: string;
            /**
             * @description Made on this day or later.
             * @example 2027-03-01
             */
            createdFrom?: string;
            /**
             * @description Made on this day or earlier.
             * @example 2027-03-01
             */
            createdTo?: string;
            carrierId?: string;
            runId?: string;
            /** @enum {string} */
            status?: "pending" | "paid" | "failed";
        };
        PayoutRow: {
            _id: string;
            number: string;
            runId: string;
            carrierId: string;
            /** @enum {string} */
            status: "failed" | "pending" | "paid";
            /** @description OMR. */
            amount: number;
            beneficiary: string;
            iban: string;
            bankReference?: string;
            /** @description Why it failed. */
            reason?: string;
            /** Format: date-time */
            decidedAt?: string;
            /** Format: date-time */
            created_at: string;
            id: string;
        };
        InvoicesFilter: {
            id?: string[];
            /** @description Beginnings of words in the names and numbers of a record and its parties, in either script. */
            q?: string;
            /**
             * @description Made on this day or later.
             * @example 2027-03-01
             */
            createdFrom?: string;
            /**
             * @description Made on this day or earlier.
             * @example 2027-03-01
             */
            createdTo?: string;
            clientId?: string;
            carrierId?: string;
            shipmentId?: string;
            /** @description The credit notes that cite this invoice. */
            invoiceId?: string;
            /** @enum {string} */
            type?: "freight" | "commission";
            isCreditNote?: boolean;
        };
        InvoiceRow: {
            /** @description Whether its issuer has a VAT number. */
            isTaxInvoice: boolean;
            issuer: components["schemas"]["InvoicePartyView"];
            recipient: components["schemas"]["InvoicePartyView"];
            issueDate: string;
            supplyDate: string;
            /** @description The shipment's or the contract's number. */
            reference: string;
            shipmentId?: string;
            clientReference?: string;
            taxableAmount: number;
            vatPercent: number;
            vat: number;
            total: number;
            /** @description The invoice that a credit note cites. */
            invoiceId?: string;
            invoiceNumber?: string;
            reason?: string;
            /** @description How much of the taxable amount credit notes have taken back. */
            creditedAmount?: number;
            /** Format: date-time */
            created_at: string;
            _id: string;
            /** @description Without gaps for each issuer. */
            number: string;
            /**
             * @description Freight goes from the carrier to the client, and commission from the platform to the carrier.
             * @enum {string}
             */
            type: "freight" | "commission";
            isCreditNote: boolean;
            id: string;
            carrierId: string;
            /** @description On freight only. */
            clientId?: string;
        };
        NotificationsFilter: {
            id?: string[];
            /** @description Beginnings of words in the names and numbers of a record and its parties, in either script. */
            q?: string;
            /**
             * @description Made on this day or later.
             * @example 2027-03-01
             */
            createdFrom?: string;
            /**
             * @description Made on this day or earlier.
             * @example 2027-03-01
             */
            createdTo?: string;
            to?: string;
            objectId?: string;
            isRead?: boolean;
            /** @enum {string} */
            userType?: "client" | "carrier" | "admin";
            /** @enum {string} */
            notificationType?: "shipment" | "offer" | "contract" | "other";
        };
        NotificationRow: {
            _id: string;
            to: string;
            /** @description In the language of `Accept-Language`, or else the user's own. */
            content: string;
            /** @description The number of the record it is about, such as CT-000123. */
            reference?: string;
            /**
             * @description The area that its link opens in.
             * @enum {string}
             */
            userType: "client" | "admin" | "carrier";
            /** @enum {string} */
            notificationType: "other" | "shipment" | "offer" | "contract";
            /** @description The record to open, or the notification's own id when it is about none. */
            objectId: string;
            isRead: boolean;
            /** Format: date-time */
            created_at: string;
            id: string;
            recipientName: string;
        };
        ContactMessagesFilter: {
            id?: string[];
            /** @description Beginnings of words in the names and numbers of a record and its parties, in either script. */
            q?: string;
            /**
             * @description Made on this day or later.
             * @example 2027-03-01
             */
            createdFrom?: string;
            /**
             * @description Made on this day or earlier.
             * @example 2027-03-01
             */
            createdTo?: string;
            /** @enum {string} */
            status?: "new" | "handled";
        };
        ContactMessageRow: {
            /**
             * @description The language in which the sender was reading the site.
             * @enum {string}
             */
            lang: "en" | "ar";
            /** @enum {string} */
            status: "new" | "handled";
            _id: string;
            name: string;
            email: string;
            phoneNumber?: string;
            companyName?: string;
            message: string;
            /** @description What the admin who handled it wrote. */
            note?: string;
            /** Format: date-time */
            handledAt?: string;
            /** Format: date-time */
            created_at: string;
            id: string;
        };
        AuditFilter: {
            id?: string[];
            /** @description Beginnings of words in the names and numbers of a record and its parties, in either script. */
            q?: string;
            /**
             * @description Made on this day or later.
             * @example 2027-03-01
             */
            createdFrom?: string;
            /**
             * @description Made on this day or earlier.
             * @example 2027-03-01
             */
            createdTo?: string;
            /** @enum {string} */
            event?: "user_registered" | "user_blocked" | "user_unblocked" | "user_made_hybrid" | "user_verified" | "user_unverified" | "user_terms_set" | "profile_edited" | "email_changed" | "iban_changed" | "password_changed" | "user_closed" | "password_reset" | "password_reset_required" | "colleague_invited" | "invitation_resent" | "invitation_revoked" | "colleague_joined" | "colleague_role_changed" | "colleague_removed" | "api_key_created" | "api_key_revoked" | "contract_created" | "contract_edited" | "contract_file_attached" | "contract_deleted" | "contract_cancelled" | "offer_submitted" | "offer_edited" | "offer_initially_accepted" | "offer_signed" | "offer_restarted" | "offer_awarded" | "offer_rejected" | "offer_outbid" | "offer_closed" | "offer_withdrawn" | "offer_accepted" | "offer_lapsed" | "offer_backed_out" | "shipment_posted" | "shipment_edited" | "shipment_contacts_edited" | "shipment_planned" | "shipment_crew_swapped" | "shipment_at_pickup" | "shipment_loaded" | "shipment_at_drop_off" | "shipment_delivered" | "shipment_confirmed" | "shipment_settled" | "shipment_disputed" | "shipment_dispute_resolved" | "shipment_cancelled" | "shipment_backed_out" | "shipment_abandoned" | "shipment_expired" | "contract_fee_held" | "contract_fee_unfunded" | "contract_fee_charged" | "contract_notice_given" | "contract_completed" | "contract_ended" | "schedule_set" | "schedule_removed" | "shipment_called_off" | "call_off_confirmed" | "call_off_declined" | "call_off_timed_out" | "call_off_terminated" | "call_off_posted_to_market" | "tracking_link_renewed" | "fleet_added" | "fleet_edited" | "fleet_archived" | "fleet_restored" | "receipt_recorded" | "refund_recorded" | "balance_adjusted" | "credit_note_issued" | "top_up_reported" | "top_up_confirmed" | "top_up_refused" | "payout_prepared" | "payout_paid" | "payout_failed" | "bill_closed" | "contact_message_handled" | "webhook_added" | "webhook_changed" | "webhook_removed" | "settings_changed" | "message_sent" | "broadcast_sent";
            /** @enum {string} */
            subjectType?: "user" | "contract" | "shipment" | "truck" | "driver" | "settings" | "top_up" | "payout" | "invoice" | "bill" | "contact_message" | "broadcast";
            subjectId?: string;
            actorId?: string;
            /** @enum {string} */
            actorRole?: "admin" | "carrier" | "hybrid" | "client" | "driver" | "independentDriver";
        };
        AuditRow: {
            /** @description The new values. A name that ends in Baisa is in thousandths of a rial, and one in Bps in hundredths of a percent. */
            values?: {
                [key: string]: unknown;
            };
            id: string;
            /** @enum {string} */
            event: "contract_ended" | "offer_closed" | "user_registered" | "user_blocked" | "user_unblocked" | "user_made_hybrid" | "user_verified" | "user_unverified" | "user_terms_set" | "profile_edited" | "email_changed" | "iban_changed" | "password_changed" | "user_closed" | "password_reset" | "password_reset_required" | "colleague_invited" | "invitation_resent" | "invitation_revoked" | "colleague_joined" | "colleague_role_changed" | "colleague_removed" | "api_key_created" | "api_key_revoked" | "contract_created" | "contract_edited" | "contract_file_attached" | "contract_deleted" | "contract_cancelled" | "offer_submitted" | "offer_edited" | "offer_initially_accepted" | "offer_signed" | "offer_restarted" | "offer_awarded" | "offer_rejected" | "offer_outbid" | "offer_withdrawn" | "offer_accepted" | "offer_lapsed" | "offer_backed_out" | "shipment_posted" | "shipment_edited" | "shipment_contacts_edited" | "shipment_planned" | "shipment_crew_swapped" | "shipment_at_pickup" | "shipment_loaded" | "shipment_at_drop_off" | "shipment_delivered" | "shipment_confirmed" | "shipment_settled" | "shipment_disputed" | "shipment_dispute_resolved" | "shipment_cancelled" | "shipment_backed_out" | "shipment_abandoned" | "shipment_expired" | "contract_fee_held" | "contract_fee_unfunded" | "contract_fee_charged" | "contract_notice_given" | "contract_completed" | "schedule_set" | "schedule_removed" | "shipment_called_off" | "call_off_confirmed" | "call_off_declined" | "call_off_timed_out" | "call_off_terminated" | "call_off_posted_to_market" | "tracking_link_renewed" | "fleet_added" | "fleet_edited" | "fleet_archived" | "fleet_restored" | "receipt_recorded" | "refund_recorded" | "balance_adjusted" | "credit_note_issued" | "top_up_reported" | "top_up_confirmed" | "top_up_refused" | "payout_prepared" | "payout_paid" | "payout_failed" | "bill_closed" | "contact_message_handled" | "webhook_added" | "webhook_changed" | "webhook_removed" | "settings_changed" | "message_sent" | "broadcast_sent";
            /** @enum {string} */
            subjectType: "driver" | "user" | "shipment" | "contract" | "truck" | "settings" | "top_up" | "payout" | "invoice" | "bill" | "contact_message" | "broadcast";
            subjectId: string;
            /** @description Its number, plate or name. Absent for the settings, and for a contract that was deleted. */
            subjectName?: string;
            /**
             * @description Set when the subject is an account.
             * @enum {string}
             */
            subjectRole?: "client" | "admin" | "carrier" | "hybrid" | "driver" | "independentDriver";
            /** @description The account that acted. Absent when a driver or the system did. */
            actorId?: string;
            /** @enum {string} */
            actorRole?: "client" | "admin" | "carrier" | "hybrid" | "driver" | "independentDriver";
            /** @description Also a driver's, for a step that came through the driver link. */
            actorName?: string;
            /** @description The person who acted for that account. */
            personName?: string;
            /** @description The API key that acted for it. */
            apiKeyName?: string;
            /** @description The carrier whose offer or trip the row is about. */
            carrierId?: string;
            carrierName?: string;
            price?: number;
            reason?: string;
            /** @description A signed path. */
            file?: string;
            /** Format: date-time */
            created_at: string;
        };
        EditAccountInput: {
            /**
             * @description 7 to 15 digits. Eight digits without a country code are an Omani number.
             * @example +968 9123 4567
             */
            phoneNumber?: string;
            /** @enum {string} */
            lang?: "en" | "ar";
            /** @description For invoices. */
            address?: string;
            /**
             * @description OM and ten digits. A carrier that has one charges VAT.
             * @example OM1100000001
             */
            vatNumber?: string;
            /** @description Required of an independent person. */
            firstName?: string;
            /** @description Required of an independent person. */
            lastName?: string;
            /** @description Required of a company. */
            companyName?: string;
            /** @description Required of a company. */
            crNumber?: string;
            /** @description Required of a company. */
            companyLocation?: string;
            /** @description The client's business sector. */
            working?: string;
            /**
             * Format: binary
             * @description JPEG, PNG or WebP, up to 10 MB.
             */
            picture?: Blob;
            /**
             * Format: password
             * @description The row's. If the details have changed since, the answer is 409.
             */
            etag?: string;
        };
        EditContractInput: {
            /** @description Shipments in one period. */
            averageNumberOfShipments?: number | string;
            /** @enum {string} */
            period?: "week" | "month" | "year";
            /** @description OMR without VAT, with up to three decimals. */
            priceOffered?: number | string;
            /** @enum {string} */
            priceOfferedRelated?: "shipment" | "month";
            /** @description Kilometres, with up to two decimals. */
            averageShipmentDistance?: number | string;
            /** @description Months. */
            contractDuration?: number | string;
            title?: string;
            /** @description A place from the catalogue, by its code or its name in either script. */
            origin?: string;
            /** @description A place from the catalogue, by its code or its name in either script. */
            destination?: string;
            /** @description A truck type from the catalogue, by its code or its name in either script. */
            truckType?: string;
            notes?: string;
            /**
             * Format: binary
             * @description JPEG, PNG, WebP or PDF, up to 10 MB. Every carrier may read it.
             */
            initialContractFile?: Blob;
            /** @description The version the caller last saw. If it has moved on, the answer is 409. */
            version?: number | string;
        };
        EditShipmentInput: {
            /** @description A place from the catalogue, by its code or its name in either script. */
            pickUpPlace?: string;
            pickUpAddress?: string;
            /**
             * @description An ISO day, or an instant with its offset.
             * @example 2027-03-01T09:30:00+04:00
             */
            pickUpDate?: string;
            /** @description Half of a map pin. */
            pickUpLat?: number;
            /** @description Half of a map pin. */
            pickUpLon?: number;
            pickUpContactName?: string;
            /**
             * @description 7 to 15 digits. Eight digits without a country code are an Omani number.
             * @example +968 9123 4567
             */
            pickUpContactPhone?: string;
            /** @description A place from the catalogue, by its code or its name in either script. */
            dropOffPlace?: string;
            dropOffAddress?: string;
            /**
             * @description An ISO day, or an instant with its offset.
             * @example 2027-03-01T09:30:00+04:00
             */
            dropOffDate?: string;
            /** @description Half of a map pin. */
            dropOffLat?: number;
            /** @description Half of a map pin. */
            dropOffLon?: number;
            dropOffContactName?: string;
            /**
             * @description 7 to 15 digits. Eight digits without a country code are an Omani number.
             * @example +968 9123 4567
             */
            dropOffContactPhone?: string;
            /** @description A truck type from the catalogue, by its code or its name in either script. */
            truckType?: string;
            cargoDescription?: string;
            /** @enum {string} */
            cargoUnit?: "pallet" | "box" | "container" | "roll" | "other";
            quantity?: number | string;
            weightKg?: number | string;
            /** @enum {string} */
            incoterm?: "cwrwof" | "cworwf" | "cwo" | "cw" | "rwf" | "rwof";
            otherRequirements?: string;
            /** @description The client's own, such as an order number. */
            reference?: string;
            /** @description Corrects the estimate. */
            distanceKm?: number | string;
            /** @description The version the caller last saw. If it has moved on, the answer is 409. */
            version?: number | string;
        };
        AttentionView: {
            /** @description partners, `{"isVerified":false,"isBlocked":false}` */
            carriersToVerify: number;
            /** @description top-ups, `{"status":"pending"}` */
            topUpsToConfirm: number;
            /** @description shipments, `{"hasNoOffers":true}` */
            loadsWithNoOffers: number;
            /** @description shipments, `{"isLate":true}` */
            lateTrips: number;
            /** @description shipments, `{"stage":"disputed"}` */
            disputes: number;
            /** @description bills, `{"overdue":true}` */
            overdueBills: number;
            /** @description payouts, `{"status":"pending"}` */
            payoutsToConfirm: number;
            /** @description contact-messages, `{"status":"new"}` */
            newMessages: number;
        };
        PointView: {
            /** @description Its first day. */
            date: string;
            /** @description Posted. */
            loads: number;
            /** @description OMR without VAT that was charged, less credit notes. */
            value: number;
            /** @description OMR without VAT. */
            commission: number;
            /** @description From 0 to 1: of the spot loads due for pickup, those that found a carrier. Absent when none was due. */
            fillRate?: number;
            /** @description The median, to two significant digits. Absent when no load got its first offer. */
            minutesToFirstOffer?: number;
        };
        FiguresView: {
            /** @description Posted. */
            loads: number;
            /** @description OMR without VAT that was charged, less credit notes. */
            value: number;
            /** @description OMR without VAT. */
            commission: number;
            /** @description From 0 to 1: of the spot loads due for pickup, those that found a carrier. Absent when none was due. */
            fillRate?: number;
            /** @description The median, to two significant digits. Absent when no load got its first offer. */
            minutesToFirstOffer?: number;
        };
        LaneView: {
            from: string;
            to: string;
            loads: number;
        };
        ChartsView: {
            /**
             * @description What a point covers: a day up to 45 days, and seven days beyond that.
             * @enum {string}
             */
            step: "day" | "week";
            /** @description Oldest first. */
            points: components["schemas"]["PointView"][];
            totals: components["schemas"]["FiguresView"];
            /** @description The ten with the most loads posted. */
            lanes: components["schemas"]["LaneView"][];
            /**
             * Format: date-time
             * @description Today's figures are at most a minute old.
             */
            countedAt: string;
        };
        QueueView: {
            /** @enum {string} */
            name: "mail" | "live" | "notification-mail" | "fan-out" | "documents" | "webhooks" | "sweeps";
            waiting: number;
            active: number;
            /** @description Waiting for their next attempt. */
            delayed: number;
            /** @description Out of attempts, until someone retries them. */
            failed: number;
            isPaused: boolean;
        };
        FlowView: {
            /** @description Redis answers, a worker has swept in the last three minutes, and no work has waited for five. */
            isFlowing: boolean;
            isRedisReachable: boolean;
            /** @description Empty while Redis is away. */
            queues: components["schemas"]["QueueView"][];
            failedJobs: number;
            /** @description Work that is not done yet, apart from what has failed. */
            outboxRows: number;
            oldestOutboxRowSeconds: number;
            /**
             * Format: date-time
             * @description When a worker last finished a sweep, which they do every minute.
             */
            lastSweepAt?: string;
        };
        PassView: {
            /** @description Where the cookie that came with this answer leads. */
            url: string;
            /** Format: date-time */
            expiresAt: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    Health_live: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "ok"
                     *     }
                     */
                    "application/json": components["schemas"]["HealthView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Health_ready: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "ok"
                     *     }
                     */
                    "application/json": components["schemas"]["HealthView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Catalogues_truckTypes: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
                /** @description Beginnings of words in the name, in either script. */
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "body": "body",
                     *         "payloadKg": 18000,
                     *         "code": "sohar",
                     *         "nameEn": "Sohar",
                     *         "nameAr": "صحار"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["TruckTypeView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Catalogues_truckBodies: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
                /** @description Beginnings of words in the name, in either script. */
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "code": "sohar",
                     *         "nameEn": "Sohar",
                     *         "nameAr": "صحار"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["NamedView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Catalogues_places: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
                /** @description Beginnings of words in the name, in either script. */
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "code": "sohar",
                     *         "nameEn": "Sohar",
                     *         "nameAr": "صحار",
                     *         "kind": "kind",
                     *         "governorate": "north-al-batinah",
                     *         "lat": 24.3643,
                     *         "lon": 56.7468,
                     *         "isApproximate": false
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["PlaceView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Catalogues_governorates: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
                /** @description Beginnings of words in the name, in either script. */
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "code": "sohar",
                     *         "nameEn": "Sohar",
                     *         "nameAr": "صحار"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["NamedView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Catalogues_cargoUnits: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
                /** @description Beginnings of words in the name, in either script. */
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "code": "sohar",
                     *         "nameEn": "Sohar",
                     *         "nameAr": "صحار"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["NamedView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Catalogues_incoterms: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
                /** @description Beginnings of words in the name, in either script. */
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "code": "sohar",
                     *         "nameEn": "Sohar",
                     *         "nameAr": "صحار"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["NamedView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Catalogues_distance: {
        parameters: {
            query: {
                /**
                 * @description A place from the catalogue, by its code or its name in either script.
                 * @example sohar
                 */
                from: string;
                /**
                 * @description A place from the catalogue, by its code or its name in either script.
                 * @example salalah
                 */
                to: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "km": 1020
                     *     }
                     */
                    "application/json": components["schemas"]["DistanceView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Catalogues_map: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "tileUrl": "https://example.com/luban",
                     *       "attribution": "attribution"
                     *     }
                     */
                    "application/json": components["schemas"]["MapSourceView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Files_open: {
        parameters: {
            query?: {
                /** @description Part of a signed path. */
                expires?: number | string;
                /** @description Part of a signed path. */
                signature?: string;
                /** @description Save the file instead of showing it. */
                download?: boolean;
            };
            header?: never;
            path: {
                /** @example Example Tiles LLC */
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "image/jpeg": Blob;
                    /** @example (the file’s bytes) */
                    "image/png": Blob;
                    /** @example (the file’s bytes) */
                    "image/webp": Blob;
                    /** @example (the file’s bytes) */
                    "application/pdf": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Settings_read: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "commissionPercent": 5,
                     *       "vatPercent": 5,
                     *       "lateCancellationPercent": 5,
                     *       "arrivedCancellationPercent": 5,
                     *       "disputeWindowHours": 1,
                     *       "paymentTermsDays": 1,
                     *       "onlyVerifiedCarriersMayBid": false,
                     *       "operatorName": "Example Tiles LLC"
                     *     }
                     */
                    "application/json": components["schemas"]["SettingsView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Settings_update: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "commissionPercent": 5,
                 *       "vatPercent": 5
                 *     }
                 */
                "application/json": components["schemas"]["UpdateSettingsInput"];
                "multipart/form-data": components["schemas"]["UpdateSettingsInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "settings_updated",
                     *       "data": {
                     *         "commissionPercent": 5,
                     *         "vatPercent": 5,
                     *         "lateCancellationPercent": 5,
                     *         "arrivedCancellationPercent": 5,
                     *         "disputeWindowHours": 1,
                     *         "paymentTermsDays": 1,
                     *         "onlyVerifiedCarriersMayBid": false,
                     *         "operatorName": "Example Tiles LLC"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "settings_updated";
                        data: components["schemas"]["SettingsView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Notifications_listMine: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
                isRead?: boolean;
                /** @description Put the unread ones before the others. */
                unreadFirst?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "to": "salalah",
                     *         "content": "The truck will come at 8",
                     *         "userType": "client",
                     *         "notificationType": "other",
                     *         "objectId": "6790c1f4a2b3c4d5e6f70812",
                     *         "isRead": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["NotificationView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Notifications_countUnread: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "count": 1
                     *     }
                     */
                    "application/json": components["schemas"]["CountView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Notifications_markAllRead: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "notifications_read",
                     *       "data": {
                     *         "count": 1
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "notifications_read";
                        data: components["schemas"]["CountView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Notifications_markRead: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "notification_read",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "to": "salalah",
                     *         "content": "The truck will come at 8",
                     *         "userType": "client",
                     *         "notificationType": "other",
                     *         "objectId": "6790c1f4a2b3c4d5e6f70812",
                     *         "isRead": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "notification_read";
                        data: components["schemas"]["NotificationView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Notifications_send: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "to": "6790c1f4a2b3c4d5e6f70812"
                 *     }
                 */
                "application/json": components["schemas"]["SendNotificationInput"];
                "multipart/form-data": components["schemas"]["SendNotificationInput"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "notification_sent",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "to": "salalah",
                     *         "content": "The truck will come at 8",
                     *         "userType": "client",
                     *         "notificationType": "other",
                     *         "objectId": "6790c1f4a2b3c4d5e6f70812",
                     *         "isRead": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "notification_sent";
                        data: components["schemas"]["NotificationView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Broadcasts_send: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "role": "client",
                 *       "content": "The truck will come at 8"
                 *     }
                 */
                "application/json": components["schemas"]["BroadcastInput"];
                "multipart/form-data": components["schemas"]["BroadcastInput"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "notification_sent",
                     *       "data": {
                     *         "count": 1
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "notification_sent";
                        data: components["schemas"]["CountView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Site_read: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "operatorName": "Example Tiles LLC",
                     *       "commissionPercent": 5,
                     *       "vatPercent": 5,
                     *       "lateCancellationPercent": 5,
                     *       "arrivedCancellationPercent": 5,
                     *       "disputeWindowHours": 1,
                     *       "paymentTermsDays": 1
                     *     }
                     */
                    "application/json": components["schemas"]["SiteView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    ContactMessages_send: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Example Tiles LLC",
                 *       "email": "logistics@example.com",
                 *       "message": "The truck will come at 8"
                 *     }
                 */
                "application/json": components["schemas"]["ContactMessageInput"];
                "multipart/form-data": components["schemas"]["ContactMessageInput"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "contact_message_sent",
                     *       "data": null
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "contact_message_sent";
                        /** @enum {object|null} */
                        data: never | null;
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    ContactMessages_markHandled: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "note": "The order was postponed"
                 *     }
                 */
                "application/json": components["schemas"]["MarkHandledInput"];
                "multipart/form-data": components["schemas"]["MarkHandledInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "contact_message_handled",
                     *       "data": {
                     *         "lang": "en",
                     *         "status": "new",
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "name": "Example Tiles LLC",
                     *         "email": "logistics@example.com",
                     *         "message": "The truck will come at 8",
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "contact_message_handled";
                        data: components["schemas"]["ContactMessageView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Credit_balance: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "balance": 500,
                     *       "held": 1,
                     *       "creditLimit": 500,
                     *       "available": 500,
                     *       "earnings": 179.435,
                     *       "isOverdue": false
                     *     }
                     */
                    "application/json": components["schemas"]["BalanceView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminReceipts_list: {
        parameters: {
            query?: {
                /** @description JSON, as the schema ReceiptsFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, amount, bankReference; then ASC or DESC. */
                sort?: string;
                /** @description JSON: the first and the last row, from 0. At most 1,000 rows are answered. */
                range?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description Such as "receipts 0-24/319". */
                    "Content-Range"?: string;
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *         "amount": 185.75,
                     *         "bankReference": "FT27060XK41",
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "id": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountName": "Example Tiles LLC",
                     *         "recordedByName": "Example Tiles LLC"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["ReceiptRow"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Credit_recordReceipt: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "accountId": "6790c1f4a2b3c4d5e6f70812",
                 *       "amount": 185.75,
                 *       "bankReference": "FT27060XK41"
                 *     }
                 */
                "application/json": components["schemas"]["ReceiptInput"];
                "multipart/form-data": components["schemas"]["ReceiptInput"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "receipt_recorded",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *         "amount": 185.75,
                     *         "bankReference": "FT27060XK41",
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       },
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *       "amount": 185.75,
                     *       "bankReference": "FT27060XK41",
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "id": "6790c1f4a2b3c4d5e6f70812"
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "receipt_recorded";
                        data: components["schemas"]["ReceiptView"];
                    } & components["schemas"]["ReceiptView"] & {
                        id: string;
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Credit_refund: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "accountId": "6790c1f4a2b3c4d5e6f70812",
                 *       "amount": 185.75,
                 *       "bankReference": "FT27060XK41",
                 *       "reason": "The order was postponed"
                 *     }
                 */
                "application/json": components["schemas"]["RefundInput"];
                "multipart/form-data": components["schemas"]["RefundInput"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "refund_recorded",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *         "amount": 185.75,
                     *         "reference": "PO-4711",
                     *         "reason": "The order was postponed",
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "refund_recorded";
                        data: components["schemas"]["CorrectionView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Credit_adjust: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "accountId": "6790c1f4a2b3c4d5e6f70812",
                 *       "side": "client",
                 *       "direction": "credit",
                 *       "amount": 185.75,
                 *       "reason": "The order was postponed"
                 *     }
                 */
                "application/json": components["schemas"]["AdjustmentInput"];
                "multipart/form-data": components["schemas"]["AdjustmentInput"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "balance_adjusted",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *         "amount": 185.75,
                     *         "reference": "PO-4711",
                     *         "reason": "The order was postponed",
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "balance_adjusted";
                        data: components["schemas"]["CorrectionView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Credit_setTerms: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "reason": "The order was postponed",
                 *       "isContracted": false
                 *     }
                 */
                "application/json": components["schemas"]["TermsInput"];
                "multipart/form-data": components["schemas"]["TermsInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "terms_set",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountName": "Example Tiles LLC",
                     *         "role": "client",
                     *         "teamRole": "operator",
                     *         "email": "logistics@example.com",
                     *         "lang": "en",
                     *         "isIndependent": false,
                     *         "isVerified": true,
                     *         "isContracted": false,
                     *         "credit": 500,
                     *         "isBlocked": false,
                     *         "mustResetPassword": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "terms_set";
                        data: components["schemas"]["UserView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Fleet_listBookings: {
        parameters: {
            query?: {
                /** @description The first day. Today by default. */
                from?: string;
                /** @description The last day: six days after the first by default, and 30 at most. */
                to?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "kind": "driver",
                     *         "memberId": "6790c1f4a2b3c4d5e6f70812",
                     *         "day": "2027-03-01",
                     *         "shipmentId": "6790c1f4a2b3c4d5e6f70812",
                     *         "shipmentNumber": "SH-000123",
                     *         "pickUpPlace": "sohar",
                     *         "dropOffPlace": "salalah"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["BookingView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Trucks_listMine: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
                /** @description Beginnings of words in a truck's plate and type, or a driver's name and phone, in either script. */
                q?: string;
                /** @description List the archived ones instead. */
                isArchived?: boolean;
                /** @description Only those with papers that have expired or will within 30 days. */
                hasWarnings?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "plateNumber": "4821 AB",
                     *         "truckType": "flatbed-40ft",
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "carrierId": "6790c1f4a2b3c4d5e6f70812",
                     *         "warnings": [
                     *           {
                     *             "paper": "registrationExpiry",
                     *             "expiry": "2027-03-01",
                     *             "isExpired": false
                     *           }
                     *         ],
                     *         "isArchived": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["TruckView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Trucks_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "plateNumber": "4821 AB",
                     *       "truckType": "flatbed-40ft",
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "carrierId": "6790c1f4a2b3c4d5e6f70812",
                     *       "warnings": [
                     *         {
                     *           "paper": "registrationExpiry",
                     *           "expiry": "2027-03-01",
                     *           "isExpired": false
                     *         }
                     *       ],
                     *       "isArchived": false,
                     *       "created_at": "2027-02-25T06:30:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["TruckView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Trucks_archive: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "truck_archived",
                     *       "data": {
                     *         "plateNumber": "4821 AB",
                     *         "truckType": "flatbed-40ft",
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "carrierId": "6790c1f4a2b3c4d5e6f70812",
                     *         "warnings": [
                     *           {
                     *             "paper": "registrationExpiry",
                     *             "expiry": "2027-03-01",
                     *             "isExpired": false
                     *           }
                     *         ],
                     *         "isArchived": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "truck_archived";
                        data: components["schemas"]["TruckView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Trucks_create: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "plateNumber": "4821 AB",
                 *       "truckType": "flatbed-40ft"
                 *     }
                 */
                "application/json": components["schemas"]["CreateTruckInput"];
                "multipart/form-data": components["schemas"]["CreateTruckInput"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "truck_created",
                     *       "data": {
                     *         "plateNumber": "4821 AB",
                     *         "truckType": "flatbed-40ft",
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "carrierId": "6790c1f4a2b3c4d5e6f70812",
                     *         "warnings": [
                     *           {
                     *             "paper": "registrationExpiry",
                     *             "expiry": "2027-03-01",
                     *             "isExpired": false
                     *           }
                     *         ],
                     *         "isArchived": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "truck_created";
                        data: components["schemas"]["TruckView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Trucks_update: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "plateNumber": "4821 AB",
                 *       "truckType": "flatbed-40ft"
                 *     }
                 */
                "application/json": components["schemas"]["UpdateTruckInput"];
                "multipart/form-data": components["schemas"]["UpdateTruckInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "truck_updated",
                     *       "data": {
                     *         "plateNumber": "4821 AB",
                     *         "truckType": "flatbed-40ft",
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "carrierId": "6790c1f4a2b3c4d5e6f70812",
                     *         "warnings": [
                     *           {
                     *             "paper": "registrationExpiry",
                     *             "expiry": "2027-03-01",
                     *             "isExpired": false
                     *           }
                     *         ],
                     *         "isArchived": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "truck_updated";
                        data: components["schemas"]["TruckView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Trucks_restore: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "truck_restored",
                     *       "data": {
                     *         "plateNumber": "4821 AB",
                     *         "truckType": "flatbed-40ft",
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "carrierId": "6790c1f4a2b3c4d5e6f70812",
                     *         "warnings": [
                     *           {
                     *             "paper": "registrationExpiry",
                     *             "expiry": "2027-03-01",
                     *             "isExpired": false
                     *           }
                     *         ],
                     *         "isArchived": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "truck_restored";
                        data: components["schemas"]["TruckView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Drivers_listMine: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
                /** @description Beginnings of words in a truck's plate and type, or a driver's name and phone, in either script. */
                q?: string;
                /** @description List the archived ones instead. */
                isArchived?: boolean;
                /** @description Only those with papers that have expired or will within 30 days. */
                hasWarnings?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "firstName": "Maryam",
                     *         "lastName": "Example",
                     *         "phoneNumber": "+96891234567",
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "carrierId": "6790c1f4a2b3c4d5e6f70812",
                     *         "warnings": [
                     *           {
                     *             "paper": "registrationExpiry",
                     *             "expiry": "2027-03-01",
                     *             "isExpired": false
                     *           }
                     *         ],
                     *         "isArchived": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["DriverView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Drivers_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "firstName": "Maryam",
                     *       "lastName": "Example",
                     *       "phoneNumber": "+96891234567",
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "carrierId": "6790c1f4a2b3c4d5e6f70812",
                     *       "warnings": [
                     *         {
                     *           "paper": "registrationExpiry",
                     *           "expiry": "2027-03-01",
                     *           "isExpired": false
                     *         }
                     *       ],
                     *       "isArchived": false,
                     *       "created_at": "2027-02-25T06:30:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["DriverView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Drivers_archive: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "driver_archived",
                     *       "data": {
                     *         "firstName": "Maryam",
                     *         "lastName": "Example",
                     *         "phoneNumber": "+96891234567",
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "carrierId": "6790c1f4a2b3c4d5e6f70812",
                     *         "warnings": [
                     *           {
                     *             "paper": "registrationExpiry",
                     *             "expiry": "2027-03-01",
                     *             "isExpired": false
                     *           }
                     *         ],
                     *         "isArchived": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "driver_archived";
                        data: components["schemas"]["DriverView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Drivers_create: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "firstName": "Maryam",
                 *       "lastName": "Example",
                 *       "phoneNumber": "+96891234567"
                 *     }
                 */
                "application/json": components["schemas"]["CreateDriverInput"];
                "multipart/form-data": components["schemas"]["CreateDriverInput"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "driver_created",
                     *       "data": {
                     *         "firstName": "Maryam",
                     *         "lastName": "Example",
                     *         "phoneNumber": "+96891234567",
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "carrierId": "6790c1f4a2b3c4d5e6f70812",
                     *         "warnings": [
                     *           {
                     *             "paper": "registrationExpiry",
                     *             "expiry": "2027-03-01",
                     *             "isExpired": false
                     *           }
                     *         ],
                     *         "isArchived": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "driver_created";
                        data: components["schemas"]["DriverView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Drivers_update: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "firstName": "Maryam",
                 *       "lastName": "Example"
                 *     }
                 */
                "application/json": components["schemas"]["UpdateDriverInput"];
                "multipart/form-data": components["schemas"]["UpdateDriverInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "driver_updated",
                     *       "data": {
                     *         "firstName": "Maryam",
                     *         "lastName": "Example",
                     *         "phoneNumber": "+96891234567",
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "carrierId": "6790c1f4a2b3c4d5e6f70812",
                     *         "warnings": [
                     *           {
                     *             "paper": "registrationExpiry",
                     *             "expiry": "2027-03-01",
                     *             "isExpired": false
                     *           }
                     *         ],
                     *         "isArchived": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "driver_updated";
                        data: components["schemas"]["DriverView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Drivers_restore: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "driver_restored",
                     *       "data": {
                     *         "firstName": "Maryam",
                     *         "lastName": "Example",
                     *         "phoneNumber": "+96891234567",
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "carrierId": "6790c1f4a2b3c4d5e6f70812",
                     *         "warnings": [
                     *           {
                     *             "paper": "registrationExpiry",
                     *             "expiry": "2027-03-01",
                     *             "isExpired": false
                     *           }
                     *         ],
                     *         "isArchived": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "driver_restored";
                        data: components["schemas"]["DriverView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Auth_register: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "password": "Frankincense-7",
                 *       "confirmPassword": "Frankincense-7",
                 *       "email": "logistics@example.com",
                 *       "phoneNumber": "+96891234567",
                 *       "role": "client"
                 *     }
                 */
                "application/json": components["schemas"]["RegisterInput"];
                "multipart/form-data": components["schemas"]["RegisterInput"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *       "accountName": "Example Tiles LLC",
                     *       "role": "client",
                     *       "teamRole": "operator",
                     *       "email": "logistics@example.com",
                     *       "lang": "en",
                     *       "isIndependent": false,
                     *       "isVerified": true,
                     *       "isContracted": false,
                     *       "credit": 500,
                     *       "isBlocked": false,
                     *       "mustResetPassword": false,
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "access_token": "q3Xv…"
                     *     }
                     */
                    "application/json": components["schemas"]["SessionView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Auth_signIn: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "email": "logistics@example.com",
                 *       "password": "Frankincense-7"
                 *     }
                 */
                "application/json": components["schemas"]["SignInInput"];
                "multipart/form-data": components["schemas"]["SignInInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *       "accountName": "Example Tiles LLC",
                     *       "role": "client",
                     *       "teamRole": "operator",
                     *       "email": "logistics@example.com",
                     *       "lang": "en",
                     *       "isIndependent": false,
                     *       "isVerified": true,
                     *       "isContracted": false,
                     *       "credit": 500,
                     *       "isBlocked": false,
                     *       "mustResetPassword": false,
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "access_token": "q3Xv…"
                     *     }
                     */
                    "application/json": components["schemas"]["SessionView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Auth_current: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *       "accountName": "Example Tiles LLC",
                     *       "role": "client",
                     *       "teamRole": "operator",
                     *       "email": "logistics@example.com",
                     *       "lang": "en",
                     *       "isIndependent": false,
                     *       "isVerified": true,
                     *       "isContracted": false,
                     *       "credit": 500,
                     *       "isBlocked": false,
                     *       "mustResetPassword": false,
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "access_token": "q3Xv…"
                     *     }
                     */
                    "application/json": components["schemas"]["SessionView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Auth_signOut: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "logged_out",
                     *       "data": null
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "logged_out";
                        /** @enum {object|null} */
                        data: never | null;
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Auth_forgotPassword: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "email": "logistics@example.com"
                 *     }
                 */
                "application/json": components["schemas"]["ForgotPasswordInput"];
                "multipart/form-data": components["schemas"]["ForgotPasswordInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "reset_email_sent",
                     *       "data": null
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "reset_email_sent";
                        /** @enum {object|null} */
                        data: never | null;
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Auth_resetPassword: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "password": "Frankincense-7",
                 *       "resetToken": "q3Xv…"
                 *     }
                 */
                "application/json": components["schemas"]["ResetPasswordInput"];
                "multipart/form-data": components["schemas"]["ResetPasswordInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "password_updated",
                     *       "data": null
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "password_updated";
                        /** @enum {object|null} */
                        data: never | null;
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    UserAdmin_block: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "reason": "The order was postponed"
                 *     }
                 */
                "application/json": components["schemas"]["ReasonInput"];
                "multipart/form-data": components["schemas"]["ReasonInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "user_blocked",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountName": "Example Tiles LLC",
                     *         "role": "client",
                     *         "teamRole": "operator",
                     *         "email": "logistics@example.com",
                     *         "lang": "en",
                     *         "isIndependent": false,
                     *         "isVerified": true,
                     *         "isContracted": false,
                     *         "credit": 500,
                     *         "isBlocked": false,
                     *         "mustResetPassword": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "user_blocked";
                        data: components["schemas"]["UserView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    UserAdmin_unblock: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "reason": "The order was postponed"
                 *     }
                 */
                "application/json": components["schemas"]["ReasonInput"];
                "multipart/form-data": components["schemas"]["ReasonInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "user_unblocked",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountName": "Example Tiles LLC",
                     *         "role": "client",
                     *         "teamRole": "operator",
                     *         "email": "logistics@example.com",
                     *         "lang": "en",
                     *         "isIndependent": false,
                     *         "isVerified": true,
                     *         "isContracted": false,
                     *         "credit": 500,
                     *         "isBlocked": false,
                     *         "mustResetPassword": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "user_unblocked";
                        data: components["schemas"]["UserView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    UserAdmin_requirePasswordReset: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "reason": "The order was postponed"
                 *     }
                 */
                "application/json": components["schemas"]["ReasonInput"];
                "multipart/form-data": components["schemas"]["ReasonInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "password_reset_required",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountName": "Example Tiles LLC",
                     *         "role": "client",
                     *         "teamRole": "operator",
                     *         "email": "logistics@example.com",
                     *         "lang": "en",
                     *         "isIndependent": false,
                     *         "isVerified": true,
                     *         "isContracted": false,
                     *         "credit": 500,
                     *         "isBlocked": false,
                     *         "mustResetPassword": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "password_reset_required";
                        data: components["schemas"]["UserView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    UserAdmin_grantHybrid: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "reason": "The order was postponed"
                 *     }
                 */
                "application/json": components["schemas"]["ReasonInput"];
                "multipart/form-data": components["schemas"]["ReasonInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "hybrid_granted",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountName": "Example Tiles LLC",
                     *         "role": "client",
                     *         "teamRole": "operator",
                     *         "email": "logistics@example.com",
                     *         "lang": "en",
                     *         "isIndependent": false,
                     *         "isVerified": true,
                     *         "isContracted": false,
                     *         "credit": 500,
                     *         "isBlocked": false,
                     *         "mustResetPassword": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "hybrid_granted";
                        data: components["schemas"]["UserView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    UserAdmin_verify: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "reason": "The order was postponed"
                 *     }
                 */
                "application/json": components["schemas"]["ReasonInput"];
                "multipart/form-data": components["schemas"]["ReasonInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "user_verified",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountName": "Example Tiles LLC",
                     *         "role": "client",
                     *         "teamRole": "operator",
                     *         "email": "logistics@example.com",
                     *         "lang": "en",
                     *         "isIndependent": false,
                     *         "isVerified": true,
                     *         "isContracted": false,
                     *         "credit": 500,
                     *         "isBlocked": false,
                     *         "mustResetPassword": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "user_verified";
                        data: components["schemas"]["UserView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    UserAdmin_unverify: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "reason": "The order was postponed"
                 *     }
                 */
                "application/json": components["schemas"]["ReasonInput"];
                "multipart/form-data": components["schemas"]["ReasonInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "user_unverified",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountName": "Example Tiles LLC",
                     *         "role": "client",
                     *         "teamRole": "operator",
                     *         "email": "logistics@example.com",
                     *         "lang": "en",
                     *         "isIndependent": false,
                     *         "isVerified": true,
                     *         "isContracted": false,
                     *         "credit": 500,
                     *         "isBlocked": false,
                     *         "mustResetPassword": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "user_unverified";
                        data: components["schemas"]["UserView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Live_stream: {
        parameters: {
            query?: never;
            header?: {
                /** @description Replays up to 50 notifications after this one. */
                "Last-Event-ID"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A `notification` event for each new one, and `sync` with `{unreadCount}` whenever my records may have changed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example  */
                    "text/event-stream": string;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Profile_update: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "email": "logistics@example.com",
                 *       "iban": "OM810180000001299123456"
                 *     }
                 */
                "application/json": components["schemas"]["UpdateProfileInput"];
                "multipart/form-data": components["schemas"]["UpdateProfileInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "profile_updated",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountName": "Example Tiles LLC",
                     *         "role": "client",
                     *         "teamRole": "operator",
                     *         "email": "logistics@example.com",
                     *         "lang": "en",
                     *         "isIndependent": false,
                     *         "isVerified": true,
                     *         "isContracted": false,
                     *         "credit": 500,
                     *         "isBlocked": false,
                     *         "mustResetPassword": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "profile_updated";
                        data: components["schemas"]["UserView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Profile_removePicture: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "profile_updated",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountName": "Example Tiles LLC",
                     *         "role": "client",
                     *         "teamRole": "operator",
                     *         "email": "logistics@example.com",
                     *         "lang": "en",
                     *         "isIndependent": false,
                     *         "isVerified": true,
                     *         "isContracted": false,
                     *         "credit": 500,
                     *         "isBlocked": false,
                     *         "mustResetPassword": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "profile_updated";
                        data: components["schemas"]["UserView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Profile_changePassword: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "currentPassword": "Frankincense-7",
                 *       "password": "Frankincense-7"
                 *     }
                 */
                "application/json": components["schemas"]["ChangePasswordInput"];
                "multipart/form-data": components["schemas"]["ChangePasswordInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "password_updated",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountName": "Example Tiles LLC",
                     *         "role": "client",
                     *         "teamRole": "operator",
                     *         "email": "logistics@example.com",
                     *         "lang": "en",
                     *         "isIndependent": false,
                     *         "isVerified": true,
                     *         "isContracted": false,
                     *         "credit": 500,
                     *         "isBlocked": false,
                     *         "mustResetPassword": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "access_token": "q3Xv…"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "password_updated";
                        data: components["schemas"]["SessionView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Profile_readEmailPreferences: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "offers": false,
                     *       "trips": false,
                     *       "contracts": false,
                     *       "money": false,
                     *       "reminders": false,
                     *       "announcements": false,
                     *       "market": false,
                     *       "desk": false
                     *     }
                     */
                    "application/json": components["schemas"]["EmailPreferencesView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Profile_chooseEmails: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "offers": false,
                 *       "trips": false
                 *     }
                 */
                "application/json": components["schemas"]["EmailPreferencesInput"];
                "multipart/form-data": components["schemas"]["EmailPreferencesInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "profile_updated",
                     *       "data": {
                     *         "offers": false,
                     *         "trips": false,
                     *         "contracts": false,
                     *         "money": false,
                     *         "reminders": false,
                     *         "announcements": false,
                     *         "market": false,
                     *         "desk": false
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "profile_updated";
                        data: components["schemas"]["EmailPreferencesView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Profile_listDevices: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "isMobile": false,
                     *         "isCurrent": false,
                     *         "lastSeenAt": "2027-02-25T06:30:00.000Z",
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["DeviceView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Profile_signOutOthers: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "devices_signed_out",
                     *       "data": null
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "devices_signed_out";
                        /** @enum {object|null} */
                        data: never | null;
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Profile_signOut: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "devices_signed_out",
                     *       "data": null
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "devices_signed_out";
                        /** @enum {object|null} */
                        data: never | null;
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Colleagues_listMine: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *         "teamRole": "operator",
                     *         "email": "logistics@example.com",
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["ColleagueView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Colleagues_changeRole: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "teamRole": "operator"
                 *     }
                 */
                "application/json": components["schemas"]["TeamRoleInput"];
                "multipart/form-data": components["schemas"]["TeamRoleInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "colleague_updated",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *         "teamRole": "operator",
                     *         "email": "logistics@example.com",
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "colleague_updated";
                        data: components["schemas"]["ColleagueView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Colleagues_remove: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "colleague_removed",
                     *       "data": null
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "colleague_removed";
                        /** @enum {object|null} */
                        data: never | null;
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Invitations_listMine: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "email": "logistics@example.com",
                     *         "teamRole": "operator",
                     *         "lang": "en",
                     *         "expiresAt": "2027-02-25T06:30:00.000Z",
                     *         "isExpired": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["InvitationView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Invitations_create: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "teamRole": "operator",
                 *       "email": "logistics@example.com"
                 *     }
                 */
                "application/json": components["schemas"]["InviteInput"];
                "multipart/form-data": components["schemas"]["InviteInput"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "invitation_sent",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "email": "logistics@example.com",
                     *         "teamRole": "operator",
                     *         "lang": "en",
                     *         "expiresAt": "2027-02-25T06:30:00.000Z",
                     *         "isExpired": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "invitation_sent";
                        data: components["schemas"]["InvitationView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Invitations_resend: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "invitation_sent",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "email": "logistics@example.com",
                     *         "teamRole": "operator",
                     *         "lang": "en",
                     *         "expiresAt": "2027-02-25T06:30:00.000Z",
                     *         "isExpired": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "invitation_sent";
                        data: components["schemas"]["InvitationView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Invitations_revoke: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "invitation_revoked",
                     *       "data": null
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "invitation_revoked";
                        /** @enum {object|null} */
                        data: never | null;
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Invitations_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example q3Xv… */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "accountName": "Example Tiles LLC",
                     *       "email": "logistics@example.com",
                     *       "teamRole": "operator",
                     *       "lang": "en",
                     *       "expiresAt": "2027-02-25T06:30:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["ReceivedInvitationView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Invitations_accept: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "token": "q3Xv…",
                 *       "firstName": "Maryam",
                 *       "lastName": "Example",
                 *       "password": "Frankincense-7"
                 *     }
                 */
                "application/json": components["schemas"]["AcceptInvitationInput"];
                "multipart/form-data": components["schemas"]["AcceptInvitationInput"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "invitation_accepted",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountName": "Example Tiles LLC",
                     *         "role": "client",
                     *         "teamRole": "operator",
                     *         "email": "logistics@example.com",
                     *         "lang": "en",
                     *         "isIndependent": false,
                     *         "isVerified": true,
                     *         "isContracted": false,
                     *         "credit": 500,
                     *         "isBlocked": false,
                     *         "mustResetPassword": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "access_token": "q3Xv…"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "invitation_accepted";
                        data: components["schemas"]["SessionView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    ApiKeys_listMine: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "name": "Example Tiles LLC",
                     *         "scope": "read_write",
                     *         "lastFour": "lastFour",
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["ApiKeyView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    ApiKeys_create: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Example Tiles LLC"
                 *     }
                 */
                "application/json": components["schemas"]["CreateApiKeyInput"];
                "multipart/form-data": components["schemas"]["CreateApiKeyInput"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "api_key_created",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "name": "Example Tiles LLC",
                     *         "scope": "read_write",
                     *         "lastFour": "lastFour",
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "key": "q3Xv…"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "api_key_created";
                        data: components["schemas"]["NewApiKeyView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    ApiKeys_revoke: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "api_key_revoked",
                     *       "data": null
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "api_key_revoked";
                        /** @enum {object|null} */
                        data: never | null;
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Addresses_listMine: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
                /** @description Beginnings of words in the name, place, address or contact, in either script. */
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "name": "Example Tiles LLC",
                     *         "place": "place",
                     *         "address": "Way 12, Sohar",
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["AddressView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Addresses_create: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Example Tiles LLC",
                 *       "place": "sohar",
                 *       "address": "Way 12, Sohar"
                 *     }
                 */
                "application/json": components["schemas"]["CreateAddressInput"];
                "multipart/form-data": components["schemas"]["CreateAddressInput"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "address_created",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "name": "Example Tiles LLC",
                     *         "place": "place",
                     *         "address": "Way 12, Sohar",
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "address_created";
                        data: components["schemas"]["AddressView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Addresses_update: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Example Tiles LLC",
                 *       "place": "sohar"
                 *     }
                 */
                "application/json": components["schemas"]["UpdateAddressInput"];
                "multipart/form-data": components["schemas"]["UpdateAddressInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "address_updated",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "name": "Example Tiles LLC",
                     *         "place": "place",
                     *         "address": "Way 12, Sohar",
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "address_updated";
                        data: components["schemas"]["AddressView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Addresses_remove: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "address_deleted",
                     *       "data": null
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "address_deleted";
                        /** @enum {object|null} */
                        data: never | null;
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    LaneAlerts_listMine: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "radiusKm": 1020,
                     *         "isBothWays": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["LaneAlertView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    LaneAlerts_create: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "pickUpPlace": "sohar",
                 *       "dropOffPlace": "salalah"
                 *     }
                 */
                "application/json": components["schemas"]["CreateLaneAlertInput"];
                "multipart/form-data": components["schemas"]["CreateLaneAlertInput"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "alert_saved",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "radiusKm": 1020,
                     *         "isBothWays": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "alert_saved";
                        data: components["schemas"]["LaneAlertView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    LaneAlerts_delete: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "alert_deleted",
                     *       "data": null
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "alert_deleted";
                        /** @enum {object|null} */
                        data: never | null;
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Contracts_listMine: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
                /** @description Beginnings of words in the number, title, notes, places, truck type or client's name, in either script. */
                q?: string;
                period?: "week" | "month" | "year";
                priceOfferedRelated?: "shipment" | "month";
                /** @description A place from the catalogue, by its code or its name in either script. */
                origin?: string;
                /** @description A place from the catalogue, by its code or its name in either script. */
                destination?: string;
                /** @description A truck type from the catalogue, by its code or its name in either script. */
                truckType?: string;
                /** @description OMR without VAT, with up to three decimals. */
                minPrice?: number | string;
                /** @description OMR without VAT, with up to three decimals. */
                maxPrice?: number | string;
                /** @description Months. */
                minDuration?: number | string;
                /** @description Months. */
                maxDuration?: number | string;
                /** @description One side of a hybrid account. By default, both. */
                as?: "client" | "carrier";
                status?: "receiving_offers" | "ongoing" | "completed" | "ended" | "cancelled";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "number": "SH-000123",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "status": "completed",
                     *         "version": 1,
                     *         "myPart": "admin",
                     *         "allowedActions": [
                     *           "end"
                     *         ],
                     *         "numberOffers": 1,
                     *         "averageNumberOfShipments": 1,
                     *         "period": "week",
                     *         "priceOffered": 185.75,
                     *         "priceOfferedRelated": "month",
                     *         "averageShipmentDistance": 1020,
                     *         "contractDuration": 12,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "loadsPerMonth": 1,
                     *         "loadPrice": 185.75,
                     *         "monthlyEquivalent": 1
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["ContractView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Contracts_listAvailable: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
                /** @description Beginnings of words in the number, title, notes, places, truck type or client's name, in either script. */
                q?: string;
                period?: "week" | "month" | "year";
                priceOfferedRelated?: "shipment" | "month";
                /** @description A place from the catalogue, by its code or its name in either script. */
                origin?: string;
                /** @description A place from the catalogue, by its code or its name in either script. */
                destination?: string;
                /** @description A truck type from the catalogue, by its code or its name in either script. */
                truckType?: string;
                /** @description OMR without VAT, with up to three decimals. */
                minPrice?: number | string;
                /** @description OMR without VAT, with up to three decimals. */
                maxPrice?: number | string;
                /** @description Months. */
                minDuration?: number | string;
                /** @description Months. */
                maxDuration?: number | string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "number": "SH-000123",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "status": "completed",
                     *         "version": 1,
                     *         "myPart": "admin",
                     *         "allowedActions": [
                     *           "end"
                     *         ],
                     *         "numberOffers": 1,
                     *         "averageNumberOfShipments": 1,
                     *         "period": "week",
                     *         "priceOffered": 185.75,
                     *         "priceOfferedRelated": "month",
                     *         "averageShipmentDistance": 1020,
                     *         "contractDuration": 12,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "loadsPerMonth": 1,
                     *         "loadPrice": 185.75,
                     *         "monthlyEquivalent": 1
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["ContractView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Contracts_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "number": "SH-000123",
                     *       "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *       "client": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *         "companyName": "Example Tiles LLC",
                     *         "firstName": "Maryam",
                     *         "lastName": "Example"
                     *       },
                     *       "status": "completed",
                     *       "version": 1,
                     *       "myPart": "admin",
                     *       "allowedActions": [
                     *         "end"
                     *       ],
                     *       "numberOffers": 1,
                     *       "averageNumberOfShipments": 1,
                     *       "period": "week",
                     *       "priceOffered": 185.75,
                     *       "priceOfferedRelated": "month",
                     *       "averageShipmentDistance": 1020,
                     *       "contractDuration": 12,
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "loadsPerMonth": 1,
                     *       "loadPrice": 185.75,
                     *       "monthlyEquivalent": 1
                     *     }
                     */
                    "application/json": components["schemas"]["ContractView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Contracts_delete: {
        parameters: {
            query?: {
                /** @description The version the caller last saw. If it has moved on, the answer is 409. */
                expectedVersion?: number | string;
            };
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "contract_deleted",
                     *       "data": null
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "contract_deleted";
                        /** @enum {object|null} */
                        data: never | null;
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Contracts_listTimeline: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
            };
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "event": "contract_ended",
                     *         "isByAdmin": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["TimelineRowView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Contracts_create: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "averageNumberOfShipments": 1,
                 *       "period": "week",
                 *       "priceOffered": 185.75,
                 *       "priceOfferedRelated": "shipment",
                 *       "averageShipmentDistance": 1020,
                 *       "contractDuration": 12
                 *     }
                 */
                "application/json": components["schemas"]["PostContractInput"];
                "multipart/form-data": components["schemas"]["PostContractInput"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "contract_created",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "number": "SH-000123",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "status": "completed",
                     *         "version": 1,
                     *         "myPart": "admin",
                     *         "allowedActions": [
                     *           "end"
                     *         ],
                     *         "numberOffers": 1,
                     *         "averageNumberOfShipments": 1,
                     *         "period": "week",
                     *         "priceOffered": 185.75,
                     *         "priceOfferedRelated": "month",
                     *         "averageShipmentDistance": 1020,
                     *         "contractDuration": 12,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "loadsPerMonth": 1,
                     *         "loadPrice": 185.75,
                     *         "monthlyEquivalent": 1
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "contract_created";
                        data: components["schemas"]["ContractView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Contracts_update: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "averageNumberOfShipments": 1,
                 *       "period": "week"
                 *     }
                 */
                "application/json": components["schemas"]["UpdateContractInput"];
                "multipart/form-data": components["schemas"]["UpdateContractInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "contract_updated",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "number": "SH-000123",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "status": "completed",
                     *         "version": 1,
                     *         "myPart": "admin",
                     *         "allowedActions": [
                     *           "end"
                     *         ],
                     *         "numberOffers": 1,
                     *         "averageNumberOfShipments": 1,
                     *         "period": "week",
                     *         "priceOffered": 185.75,
                     *         "priceOfferedRelated": "month",
                     *         "averageShipmentDistance": 1020,
                     *         "contractDuration": 12,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "loadsPerMonth": 1,
                     *         "loadPrice": 185.75,
                     *         "monthlyEquivalent": 1
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "contract_updated";
                        data: components["schemas"]["ContractView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    ContractOffers_listOnContract: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
            };
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                contractId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "carrierId": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "contractId": "6790c1f4a2b3c4d5e6f70812",
                     *         "contractNumber": "CT-000123",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "isCarrierVerified": false,
                     *         "status": "pending",
                     *         "stage": "accepted",
                     *         "version": 1,
                     *         "allowedActions": [
                     *           "edit"
                     *         ],
                     *         "priceOffered": 185.75,
                     *         "priceOfferedRelated": "month",
                     *         "startDate": "2027-03-01",
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "loadsPerMonth": 1,
                     *         "loadPrice": 185.75,
                     *         "monthlyEquivalent": 1
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["ContractOfferView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    ContractOffers_readMine: {
        parameters: {
            query: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                contractId: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "carrierId": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *         "companyName": "Example Tiles LLC",
                     *         "firstName": "Maryam",
                     *         "lastName": "Example"
                     *       },
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "contractId": "6790c1f4a2b3c4d5e6f70812",
                     *       "contractNumber": "CT-000123",
                     *       "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *       "isCarrierVerified": false,
                     *       "status": "pending",
                     *       "stage": "accepted",
                     *       "version": 1,
                     *       "allowedActions": [
                     *         "edit"
                     *       ],
                     *       "priceOffered": 185.75,
                     *       "priceOfferedRelated": "month",
                     *       "startDate": "2027-03-01",
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "loadsPerMonth": 1,
                     *       "loadPrice": 185.75,
                     *       "monthlyEquivalent": 1
                     *     }
                     */
                    "application/json": components["schemas"]["ContractOfferView"] | null;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    ContractOffers_listMyTurn: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
                /** @description One side of a hybrid account. By default, both. */
                as?: "client" | "carrier";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "carrierId": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "contractId": "6790c1f4a2b3c4d5e6f70812",
                     *         "contractNumber": "CT-000123",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "isCarrierVerified": false,
                     *         "status": "pending",
                     *         "stage": "accepted",
                     *         "version": 1,
                     *         "allowedActions": [
                     *           "edit"
                     *         ],
                     *         "priceOffered": 185.75,
                     *         "priceOfferedRelated": "month",
                     *         "startDate": "2027-03-01",
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "loadsPerMonth": 1,
                     *         "loadPrice": 185.75,
                     *         "monthlyEquivalent": 1
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["ContractOfferView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    ContractOffers_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "carrierId": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *         "companyName": "Example Tiles LLC",
                     *         "firstName": "Maryam",
                     *         "lastName": "Example"
                     *       },
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "contractId": "6790c1f4a2b3c4d5e6f70812",
                     *       "contractNumber": "CT-000123",
                     *       "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *       "isCarrierVerified": false,
                     *       "status": "pending",
                     *       "stage": "accepted",
                     *       "version": 1,
                     *       "allowedActions": [
                     *         "edit"
                     *       ],
                     *       "priceOffered": 185.75,
                     *       "priceOfferedRelated": "month",
                     *       "startDate": "2027-03-01",
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "loadsPerMonth": 1,
                     *       "loadPrice": 185.75,
                     *       "monthlyEquivalent": 1
                     *     }
                     */
                    "application/json": components["schemas"]["ContractOfferView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    ContractOffers_withdraw: {
        parameters: {
            query?: {
                /** @description The version the caller last saw. If it has moved on, the answer is 409. */
                expectedVersion?: number | string;
            };
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "offer_deleted",
                     *       "data": null
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "offer_deleted";
                        /** @enum {object|null} */
                        data: never | null;
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    ContractOffers_create: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "priceOffered": 185.75,
                 *       "priceOfferedRelated": "shipment",
                 *       "startDate": "2027-03-01",
                 *       "contractId": "6790c1f4a2b3c4d5e6f70812"
                 *     }
                 */
                "application/json": components["schemas"]["CreateOfferInput"];
                "multipart/form-data": components["schemas"]["CreateOfferInput"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "offer_created",
                     *       "data": {
                     *         "carrierId": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "contractId": "6790c1f4a2b3c4d5e6f70812",
                     *         "contractNumber": "CT-000123",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "isCarrierVerified": false,
                     *         "status": "pending",
                     *         "stage": "accepted",
                     *         "version": 1,
                     *         "allowedActions": [
                     *           "edit"
                     *         ],
                     *         "priceOffered": 185.75,
                     *         "priceOfferedRelated": "month",
                     *         "startDate": "2027-03-01",
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "loadsPerMonth": 1,
                     *         "loadPrice": 185.75,
                     *         "monthlyEquivalent": 1
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "offer_created";
                        data: components["schemas"]["ContractOfferView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    ContractOffers_update: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "priceOffered": 185.75,
                 *       "priceOfferedRelated": "shipment"
                 *     }
                 */
                "application/json": components["schemas"]["UpdateOfferInput"];
                "multipart/form-data": components["schemas"]["UpdateOfferInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "offer_updated",
                     *       "data": {
                     *         "carrierId": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "contractId": "6790c1f4a2b3c4d5e6f70812",
                     *         "contractNumber": "CT-000123",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "isCarrierVerified": false,
                     *         "status": "pending",
                     *         "stage": "accepted",
                     *         "version": 1,
                     *         "allowedActions": [
                     *           "edit"
                     *         ],
                     *         "priceOffered": 185.75,
                     *         "priceOfferedRelated": "month",
                     *         "startDate": "2027-03-01",
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "loadsPerMonth": 1,
                     *         "loadPrice": 185.75,
                     *         "monthlyEquivalent": 1
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "offer_updated";
                        data: components["schemas"]["ContractOfferView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    ContractOffers_acceptInitially: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "expectedVersion": 1
                 *     }
                 */
                "application/json": components["schemas"]["InitialAcceptanceInput"];
                "multipart/form-data": components["schemas"]["InitialAcceptanceInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "negotiation_started",
                     *       "data": {
                     *         "carrierId": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "contractId": "6790c1f4a2b3c4d5e6f70812",
                     *         "contractNumber": "CT-000123",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "isCarrierVerified": false,
                     *         "status": "pending",
                     *         "stage": "accepted",
                     *         "version": 1,
                     *         "allowedActions": [
                     *           "edit"
                     *         ],
                     *         "priceOffered": 185.75,
                     *         "priceOfferedRelated": "month",
                     *         "startDate": "2027-03-01",
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "loadsPerMonth": 1,
                     *         "loadPrice": 185.75,
                     *         "monthlyEquivalent": 1
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "negotiation_started";
                        data: components["schemas"]["ContractOfferView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    ContractOffers_sign: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "signedContractFile": "(the file’s bytes)"
                 *     }
                 */
                "application/json": components["schemas"]["SignInput"];
                "multipart/form-data": components["schemas"]["SignInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "contract_uploaded",
                     *       "data": {
                     *         "carrierId": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "contractId": "6790c1f4a2b3c4d5e6f70812",
                     *         "contractNumber": "CT-000123",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "isCarrierVerified": false,
                     *         "status": "pending",
                     *         "stage": "accepted",
                     *         "version": 1,
                     *         "allowedActions": [
                     *           "edit"
                     *         ],
                     *         "priceOffered": 185.75,
                     *         "priceOfferedRelated": "month",
                     *         "startDate": "2027-03-01",
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "loadsPerMonth": 1,
                     *         "loadPrice": 185.75,
                     *         "monthlyEquivalent": 1
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "contract_uploaded";
                        data: components["schemas"]["ContractOfferView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    ContractOffers_restart: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "expectedVersion": 1,
                 *       "reason": "The order was postponed"
                 *     }
                 */
                "application/json": components["schemas"]["OptionalReasonInput"];
                "multipart/form-data": components["schemas"]["OptionalReasonInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "negotiation_restarted",
                     *       "data": {
                     *         "carrierId": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "contractId": "6790c1f4a2b3c4d5e6f70812",
                     *         "contractNumber": "CT-000123",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "isCarrierVerified": false,
                     *         "status": "pending",
                     *         "stage": "accepted",
                     *         "version": 1,
                     *         "allowedActions": [
                     *           "edit"
                     *         ],
                     *         "priceOffered": 185.75,
                     *         "priceOfferedRelated": "month",
                     *         "startDate": "2027-03-01",
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "loadsPerMonth": 1,
                     *         "loadPrice": 185.75,
                     *         "monthlyEquivalent": 1
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "negotiation_restarted";
                        data: components["schemas"]["ContractOfferView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    ContractOffers_reject: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "expectedVersion": 1,
                 *       "reason": "The order was postponed"
                 *     }
                 */
                "application/json": components["schemas"]["OptionalReasonInput"];
                "multipart/form-data": components["schemas"]["OptionalReasonInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "offer_rejected",
                     *       "data": {
                     *         "carrierId": "6790c1f4a2b3c4d5e6f70812",
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "contractId": "6790c1f4a2b3c4d5e6f70812",
                     *         "contractNumber": "CT-000123",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "isCarrierVerified": false,
                     *         "status": "pending",
                     *         "stage": "accepted",
                     *         "version": 1,
                     *         "allowedActions": [
                     *           "edit"
                     *         ],
                     *         "priceOffered": 185.75,
                     *         "priceOfferedRelated": "month",
                     *         "startDate": "2027-03-01",
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "loadsPerMonth": 1,
                     *         "loadPrice": 185.75,
                     *         "monthlyEquivalent": 1
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "offer_rejected";
                        data: components["schemas"]["RejectedOfferView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    ContractClosing_award: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "offerId": "6790c1f4a2b3c4d5e6f70812"
                 *     }
                 */
                "application/json": components["schemas"]["AwardInput"];
                "multipart/form-data": components["schemas"]["AwardInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "offer_accepted",
                     *       "data": {
                     *         "offer": {
                     *           "carrierId": {
                     *             "_id": "6790c1f4a2b3c4d5e6f70812",
                     *             "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *             "companyName": "Example Tiles LLC",
                     *             "firstName": "Maryam",
                     *             "lastName": "Example"
                     *           },
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "contractId": "6790c1f4a2b3c4d5e6f70812",
                     *           "contractNumber": "CT-000123",
                     *           "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *           "isCarrierVerified": false,
                     *           "status": "pending",
                     *           "stage": "accepted",
                     *           "version": 1,
                     *           "allowedActions": [
                     *             "edit"
                     *           ],
                     *           "priceOffered": 185.75,
                     *           "priceOfferedRelated": "month",
                     *           "startDate": "2027-03-01",
                     *           "created_at": "2027-02-25T06:30:00.000Z",
                     *           "loadsPerMonth": 1,
                     *           "loadPrice": 185.75,
                     *           "monthlyEquivalent": 1
                     *         },
                     *         "contract": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "number": "SH-000123",
                     *           "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *           "client": {
                     *             "_id": "6790c1f4a2b3c4d5e6f70812",
                     *             "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *             "companyName": "Example Tiles LLC",
                     *             "firstName": "Maryam",
                     *             "lastName": "Example"
                     *           },
                     *           "status": "completed",
                     *           "version": 1,
                     *           "myPart": "admin",
                     *           "allowedActions": [
                     *             "end"
                     *           ],
                     *           "numberOffers": 1,
                     *           "averageNumberOfShipments": 1,
                     *           "period": "week",
                     *           "priceOffered": 185.75,
                     *           "priceOfferedRelated": "month",
                     *           "averageShipmentDistance": 1020,
                     *           "contractDuration": 12,
                     *           "created_at": "2027-02-25T06:30:00.000Z",
                     *           "loadsPerMonth": 1,
                     *           "loadPrice": 185.75,
                     *           "monthlyEquivalent": 1
                     *         }
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "offer_accepted";
                        data: components["schemas"]["AwardView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    ContractClosing_cancel: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "expectedVersion": 1,
                 *       "reason": "The order was postponed"
                 *     }
                 */
                "application/json": components["schemas"]["OptionalReasonInput"];
                "multipart/form-data": components["schemas"]["OptionalReasonInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "contract_cancelled",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "number": "SH-000123",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "status": "completed",
                     *         "version": 1,
                     *         "myPart": "admin",
                     *         "allowedActions": [
                     *           "end"
                     *         ],
                     *         "numberOffers": 1,
                     *         "averageNumberOfShipments": 1,
                     *         "period": "week",
                     *         "priceOffered": 185.75,
                     *         "priceOfferedRelated": "month",
                     *         "averageShipmentDistance": 1020,
                     *         "contractDuration": 12,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "loadsPerMonth": 1,
                     *         "loadPrice": 185.75,
                     *         "monthlyEquivalent": 1
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "contract_cancelled";
                        data: components["schemas"]["ContractView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    ContractClosing_record: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "application/pdf": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Shipments_listMine: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
                /** @description Beginnings of words in the number, places, cargo, truck type or client's name; in my own shipments also the reference, in either script. */
                q?: string;
                /** @description An _id, or a number such as SH-000123 or 123. */
                id?: string;
                /** @description A place from the catalogue, by its code or its name in either script. */
                pickUpPlace?: string;
                /** @description A place from the catalogue, by its code or its name in either script. */
                dropOffPlace?: string;
                /** @description A truck type from the catalogue, by its code or its name in either script. */
                type?: string;
                /** @description Picked up on this day. */
                pickUpDate?: string;
                /** @description Dropped off on this day. */
                dropOffDate?: string;
                /** @description Picked up on this day or later. */
                pickUpFrom?: string;
                /** @description Picked up on this day or earlier. */
                pickUpTo?: string;
                /** @description One side of a hybrid account. By default, both. */
                as?: "client" | "carrier";
                status?: "receiving_offers" | "processing" | "planned" | "going" | "completed" | "cancelled";
                stage?: "receiving_offers" | "processing" | "planned" | "going" | "delivered" | "disputed" | "settled" | "cancelled";
                /** @description Only the call-offs of this contract. */
                contractId?: string;
                /** @description Beginnings of words in the carrier's name or id, in either script. */
                carrier?: string;
                /** @description Beginnings of words in the truck's plate or id, in either script. */
                truck?: string;
                /** @description Only those that wait for me: a client's offers to weigh, deliveries to confirm and failed call-offs, a carrier's call-offs to confirm and trips to drive, an admin's disputes. */
                isMyTurn?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "version": 1,
                     *         "myPart": "admin",
                     *         "allowedActions": [
                     *           "at_pickup"
                     *         ],
                     *         "numberOffers": 1,
                     *         "numberPendingOffers": 1,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "pickUpAddress": "Industrial City, gate 2",
                     *         "dropOffAddress": "Raysut depot",
                     *         "cargoDescription": "Floor tiles",
                     *         "cargoUnit": "other",
                     *         "quantity": 20,
                     *         "weightKg": 18000,
                     *         "number": "SH-000123",
                     *         "status": "completed",
                     *         "stage": "receiving_offers",
                     *         "pickUpPlace": "sohar",
                     *         "pickUpDate": "2027-03-01",
                     *         "dropOffPlace": "salalah",
                     *         "dropOffDate": "2027-03-02",
                     *         "truckType": "flatbed-40ft",
                     *         "distanceKm": 1020,
                     *         "isDistanceEstimated": false
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["ShipmentView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Shipments_listRequests: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
                /** @description Beginnings of words in the number, places, cargo, truck type or client's name; in my own shipments also the reference, in either script. */
                q?: string;
                /** @description An _id, or a number such as SH-000123 or 123. */
                id?: string;
                /** @description A place from the catalogue, by its code or its name in either script. */
                pickUpPlace?: string;
                /** @description A place from the catalogue, by its code or its name in either script. */
                dropOffPlace?: string;
                /** @description A truck type from the catalogue, by its code or its name in either script. */
                type?: string;
                /** @description Picked up on this day. */
                pickUpDate?: string;
                /** @description Dropped off on this day. */
                dropOffDate?: string;
                /** @description Picked up on this day or later. */
                pickUpFrom?: string;
                /** @description Picked up on this day or earlier. */
                pickUpTo?: string;
                /** @description Only loads that one of my trucks fits. */
                fitsMyTrucks?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "version": 1,
                     *         "myPart": "admin",
                     *         "allowedActions": [
                     *           "at_pickup"
                     *         ],
                     *         "numberOffers": 1,
                     *         "numberPendingOffers": 1,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "pickUpAddress": "Industrial City, gate 2",
                     *         "dropOffAddress": "Raysut depot",
                     *         "cargoDescription": "Floor tiles",
                     *         "cargoUnit": "other",
                     *         "quantity": 20,
                     *         "weightKg": 18000,
                     *         "number": "SH-000123",
                     *         "status": "completed",
                     *         "stage": "receiving_offers",
                     *         "pickUpPlace": "sohar",
                     *         "pickUpDate": "2027-03-01",
                     *         "dropOffPlace": "salalah",
                     *         "dropOffDate": "2027-03-02",
                     *         "truckType": "flatbed-40ft",
                     *         "distanceKm": 1020,
                     *         "isDistanceEstimated": false
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["ShipmentView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Shipments_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *       "client": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *         "companyName": "Example Tiles LLC",
                     *         "firstName": "Maryam",
                     *         "lastName": "Example"
                     *       },
                     *       "version": 1,
                     *       "myPart": "admin",
                     *       "allowedActions": [
                     *         "at_pickup"
                     *       ],
                     *       "numberOffers": 1,
                     *       "numberPendingOffers": 1,
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "pickUpAddress": "Industrial City, gate 2",
                     *       "dropOffAddress": "Raysut depot",
                     *       "cargoDescription": "Floor tiles",
                     *       "cargoUnit": "other",
                     *       "quantity": 20,
                     *       "weightKg": 18000,
                     *       "number": "SH-000123",
                     *       "status": "completed",
                     *       "stage": "receiving_offers",
                     *       "pickUpPlace": "sohar",
                     *       "pickUpDate": "2027-03-01",
                     *       "dropOffPlace": "salalah",
                     *       "dropOffDate": "2027-03-02",
                     *       "truckType": "flatbed-40ft",
                     *       "distanceKm": 1020,
                     *       "isDistanceEstimated": false
                     *     }
                     */
                    "application/json": components["schemas"]["ShipmentView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Shipments_listTimeline: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
            };
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "event": "contract_ended",
                     *         "isByAdmin": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["TimelineRowView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Shipments_create: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "pickUpPlace": "sohar",
                 *       "pickUpAddress": "Industrial City, gate 2",
                 *       "pickUpDate": "2027-03-01",
                 *       "dropOffPlace": "salalah",
                 *       "dropOffAddress": "Raysut depot",
                 *       "dropOffDate": "2027-03-02",
                 *       "truckType": "flatbed-40ft",
                 *       "cargoDescription": "Floor tiles",
                 *       "cargoUnit": "pallet",
                 *       "quantity": 20,
                 *       "weightKg": 18000
                 *     }
                 */
                "application/json": components["schemas"]["PostShipmentInput"];
                "multipart/form-data": components["schemas"]["PostShipmentInput"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "shipment_created",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "version": 1,
                     *         "myPart": "admin",
                     *         "allowedActions": [
                     *           "at_pickup"
                     *         ],
                     *         "numberOffers": 1,
                     *         "numberPendingOffers": 1,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "pickUpAddress": "Industrial City, gate 2",
                     *         "dropOffAddress": "Raysut depot",
                     *         "cargoDescription": "Floor tiles",
                     *         "cargoUnit": "other",
                     *         "quantity": 20,
                     *         "weightKg": 18000,
                     *         "number": "SH-000123",
                     *         "status": "completed",
                     *         "stage": "receiving_offers",
                     *         "pickUpPlace": "sohar",
                     *         "pickUpDate": "2027-03-01",
                     *         "dropOffPlace": "salalah",
                     *         "dropOffDate": "2027-03-02",
                     *         "truckType": "flatbed-40ft",
                     *         "distanceKm": 1020,
                     *         "isDistanceEstimated": false
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "shipment_created";
                        data: components["schemas"]["ShipmentView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Shipments_update: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "pickUpPlace": "sohar",
                 *       "pickUpAddress": "Industrial City, gate 2"
                 *     }
                 */
                "application/json": components["schemas"]["UpdateShipmentInput"];
                "multipart/form-data": components["schemas"]["UpdateShipmentInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "shipment_updated",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "version": 1,
                     *         "myPart": "admin",
                     *         "allowedActions": [
                     *           "at_pickup"
                     *         ],
                     *         "numberOffers": 1,
                     *         "numberPendingOffers": 1,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "pickUpAddress": "Industrial City, gate 2",
                     *         "dropOffAddress": "Raysut depot",
                     *         "cargoDescription": "Floor tiles",
                     *         "cargoUnit": "other",
                     *         "quantity": 20,
                     *         "weightKg": 18000,
                     *         "number": "SH-000123",
                     *         "status": "completed",
                     *         "stage": "receiving_offers",
                     *         "pickUpPlace": "sohar",
                     *         "pickUpDate": "2027-03-01",
                     *         "dropOffPlace": "salalah",
                     *         "dropOffDate": "2027-03-02",
                     *         "truckType": "flatbed-40ft",
                     *         "distanceKm": 1020,
                     *         "isDistanceEstimated": false
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "shipment_updated";
                        data: components["schemas"]["ShipmentView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Shipments_renewTrackingLink: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "tracking_link_renewed",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "version": 1,
                     *         "myPart": "admin",
                     *         "allowedActions": [
                     *           "at_pickup"
                     *         ],
                     *         "numberOffers": 1,
                     *         "numberPendingOffers": 1,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "pickUpAddress": "Industrial City, gate 2",
                     *         "dropOffAddress": "Raysut depot",
                     *         "cargoDescription": "Floor tiles",
                     *         "cargoUnit": "other",
                     *         "quantity": 20,
                     *         "weightKg": 18000,
                     *         "number": "SH-000123",
                     *         "status": "completed",
                     *         "stage": "receiving_offers",
                     *         "pickUpPlace": "sohar",
                     *         "pickUpDate": "2027-03-01",
                     *         "dropOffPlace": "salalah",
                     *         "dropOffDate": "2027-03-02",
                     *         "truckType": "flatbed-40ft",
                     *         "distanceKm": 1020,
                     *         "isDistanceEstimated": false
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "tracking_link_renewed";
                        data: components["schemas"]["ShipmentView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    ShipmentOffers_listOnShipment: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
                status?: "pending" | "accepted" | "rejected";
            };
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "shipmentId": "6790c1f4a2b3c4d5e6f70812",
                     *         "shipment": {
                     *           "number": "SH-000123",
                     *           "status": "completed",
                     *           "stage": "receiving_offers",
                     *           "pickUpPlace": "sohar",
                     *           "pickUpDate": "2027-03-01",
                     *           "dropOffPlace": "salalah",
                     *           "dropOffDate": "2027-03-02",
                     *           "truckType": "flatbed-40ft",
                     *           "distanceKm": 1020,
                     *           "isDistanceEstimated": false
                     *         },
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "carrierId": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "isCarrierVerified": false,
                     *         "status": "pending",
                     *         "stage": "closed",
                     *         "version": 1,
                     *         "allowedActions": [
                     *           "edit"
                     *         ],
                     *         "priceOffered": 185.75,
                     *         "breakdown": {
                     *           "price": 185.75,
                     *           "vat": 9.288,
                     *           "total": 195.038,
                     *           "commission": 14.86,
                     *           "commissionVat": 0.743,
                     *           "earnings": 179.435
                     *         },
                     *         "truckId": "6790c1f4a2b3c4d5e6f70812",
                     *         "truck": {
                     *           "plateNumber": "4821 AB",
                     *           "truckType": "flatbed-40ft"
                     *         },
                     *         "driverId": "6790c1f4a2b3c4d5e6f70812",
                     *         "driver": {
                     *           "name": "Example Tiles LLC"
                     *         },
                     *         "deliveringTime": "2027-03-02",
                     *         "isLaterThanAsked": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["ShipmentOfferView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    ShipmentOffers_listMine: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
                status?: "pending" | "accepted" | "rejected";
                shipmentId?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "shipmentId": "6790c1f4a2b3c4d5e6f70812",
                     *         "shipment": {
                     *           "number": "SH-000123",
                     *           "status": "completed",
                     *           "stage": "receiving_offers",
                     *           "pickUpPlace": "sohar",
                     *           "pickUpDate": "2027-03-01",
                     *           "dropOffPlace": "salalah",
                     *           "dropOffDate": "2027-03-02",
                     *           "truckType": "flatbed-40ft",
                     *           "distanceKm": 1020,
                     *           "isDistanceEstimated": false
                     *         },
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "carrierId": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "isCarrierVerified": false,
                     *         "status": "pending",
                     *         "stage": "closed",
                     *         "version": 1,
                     *         "allowedActions": [
                     *           "edit"
                     *         ],
                     *         "priceOffered": 185.75,
                     *         "breakdown": {
                     *           "price": 185.75,
                     *           "vat": 9.288,
                     *           "total": 195.038,
                     *           "commission": 14.86,
                     *           "commissionVat": 0.743,
                     *           "earnings": 179.435
                     *         },
                     *         "truckId": "6790c1f4a2b3c4d5e6f70812",
                     *         "truck": {
                     *           "plateNumber": "4821 AB",
                     *           "truckType": "flatbed-40ft"
                     *         },
                     *         "driverId": "6790c1f4a2b3c4d5e6f70812",
                     *         "driver": {
                     *           "name": "Example Tiles LLC"
                     *         },
                     *         "deliveringTime": "2027-03-02",
                     *         "isLaterThanAsked": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["ShipmentOfferView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    ShipmentOffers_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "shipmentId": "6790c1f4a2b3c4d5e6f70812",
                     *       "shipment": {
                     *         "number": "SH-000123",
                     *         "status": "completed",
                     *         "stage": "receiving_offers",
                     *         "pickUpPlace": "sohar",
                     *         "pickUpDate": "2027-03-01",
                     *         "dropOffPlace": "salalah",
                     *         "dropOffDate": "2027-03-02",
                     *         "truckType": "flatbed-40ft",
                     *         "distanceKm": 1020,
                     *         "isDistanceEstimated": false
                     *       },
                     *       "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *       "carrierId": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *         "companyName": "Example Tiles LLC",
                     *         "firstName": "Maryam",
                     *         "lastName": "Example"
                     *       },
                     *       "isCarrierVerified": false,
                     *       "status": "pending",
                     *       "stage": "closed",
                     *       "version": 1,
                     *       "allowedActions": [
                     *         "edit"
                     *       ],
                     *       "priceOffered": 185.75,
                     *       "breakdown": {
                     *         "price": 185.75,
                     *         "vat": 9.288,
                     *         "total": 195.038,
                     *         "commission": 14.86,
                     *         "commissionVat": 0.743,
                     *         "earnings": 179.435
                     *       },
                     *       "truckId": "6790c1f4a2b3c4d5e6f70812",
                     *       "truck": {
                     *         "plateNumber": "4821 AB",
                     *         "truckType": "flatbed-40ft"
                     *       },
                     *       "driverId": "6790c1f4a2b3c4d5e6f70812",
                     *       "driver": {
                     *         "name": "Example Tiles LLC"
                     *       },
                     *       "deliveringTime": "2027-03-02",
                     *       "isLaterThanAsked": false,
                     *       "created_at": "2027-02-25T06:30:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["ShipmentOfferView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    ShipmentOffers_withdraw: {
        parameters: {
            query?: {
                /** @description The version the caller last saw. If it has moved on, the answer is 409. */
                expectedVersion?: number | string;
            };
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "offer_deleted",
                     *       "data": null
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "offer_deleted";
                        /** @enum {object|null} */
                        data: never | null;
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    ShipmentOffers_create: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "priceOffered": 185.75,
                 *       "truckId": "6790c1f4a2b3c4d5e6f70812",
                 *       "driverId": "6790c1f4a2b3c4d5e6f70812",
                 *       "deliveringTime": "2027-03-02",
                 *       "shipmentId": "6790c1f4a2b3c4d5e6f70812"
                 *     }
                 */
                "application/json": components["schemas"]["CreateShipmentOfferInput"];
                "multipart/form-data": components["schemas"]["CreateShipmentOfferInput"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "offer_created",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "shipmentId": "6790c1f4a2b3c4d5e6f70812",
                     *         "shipment": {
                     *           "number": "SH-000123",
                     *           "status": "completed",
                     *           "stage": "receiving_offers",
                     *           "pickUpPlace": "sohar",
                     *           "pickUpDate": "2027-03-01",
                     *           "dropOffPlace": "salalah",
                     *           "dropOffDate": "2027-03-02",
                     *           "truckType": "flatbed-40ft",
                     *           "distanceKm": 1020,
                     *           "isDistanceEstimated": false
                     *         },
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "carrierId": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "isCarrierVerified": false,
                     *         "status": "pending",
                     *         "stage": "closed",
                     *         "version": 1,
                     *         "allowedActions": [
                     *           "edit"
                     *         ],
                     *         "priceOffered": 185.75,
                     *         "breakdown": {
                     *           "price": 185.75,
                     *           "vat": 9.288,
                     *           "total": 195.038,
                     *           "commission": 14.86,
                     *           "commissionVat": 0.743,
                     *           "earnings": 179.435
                     *         },
                     *         "truckId": "6790c1f4a2b3c4d5e6f70812",
                     *         "truck": {
                     *           "plateNumber": "4821 AB",
                     *           "truckType": "flatbed-40ft"
                     *         },
                     *         "driverId": "6790c1f4a2b3c4d5e6f70812",
                     *         "driver": {
                     *           "name": "Example Tiles LLC"
                     *         },
                     *         "deliveringTime": "2027-03-02",
                     *         "isLaterThanAsked": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "offer_created";
                        data: components["schemas"]["ShipmentOfferView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    ShipmentOffers_update: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "priceOffered": 185.75,
                 *       "truckId": "6790c1f4a2b3c4d5e6f70812"
                 *     }
                 */
                "application/json": components["schemas"]["UpdateShipmentOfferInput"];
                "multipart/form-data": components["schemas"]["UpdateShipmentOfferInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "offer_updated",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "shipmentId": "6790c1f4a2b3c4d5e6f70812",
                     *         "shipment": {
                     *           "number": "SH-000123",
                     *           "status": "completed",
                     *           "stage": "receiving_offers",
                     *           "pickUpPlace": "sohar",
                     *           "pickUpDate": "2027-03-01",
                     *           "dropOffPlace": "salalah",
                     *           "dropOffDate": "2027-03-02",
                     *           "truckType": "flatbed-40ft",
                     *           "distanceKm": 1020,
                     *           "isDistanceEstimated": false
                     *         },
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "carrierId": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "isCarrierVerified": false,
                     *         "status": "pending",
                     *         "stage": "closed",
                     *         "version": 1,
                     *         "allowedActions": [
                     *           "edit"
                     *         ],
                     *         "priceOffered": 185.75,
                     *         "breakdown": {
                     *           "price": 185.75,
                     *           "vat": 9.288,
                     *           "total": 195.038,
                     *           "commission": 14.86,
                     *           "commissionVat": 0.743,
                     *           "earnings": 179.435
                     *         },
                     *         "truckId": "6790c1f4a2b3c4d5e6f70812",
                     *         "truck": {
                     *           "plateNumber": "4821 AB",
                     *           "truckType": "flatbed-40ft"
                     *         },
                     *         "driverId": "6790c1f4a2b3c4d5e6f70812",
                     *         "driver": {
                     *           "name": "Example Tiles LLC"
                     *         },
                     *         "deliveringTime": "2027-03-02",
                     *         "isLaterThanAsked": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "offer_updated";
                        data: components["schemas"]["ShipmentOfferView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    ShipmentOffers_accept: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "expectedVersion": 1,
                 *       "expectedTotal": 195.038
                 *     }
                 */
                "application/json": components["schemas"]["AcceptOfferInput"];
                "multipart/form-data": components["schemas"]["AcceptOfferInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "offer_accepted",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "shipmentId": "6790c1f4a2b3c4d5e6f70812",
                     *         "shipment": {
                     *           "number": "SH-000123",
                     *           "status": "completed",
                     *           "stage": "receiving_offers",
                     *           "pickUpPlace": "sohar",
                     *           "pickUpDate": "2027-03-01",
                     *           "dropOffPlace": "salalah",
                     *           "dropOffDate": "2027-03-02",
                     *           "truckType": "flatbed-40ft",
                     *           "distanceKm": 1020,
                     *           "isDistanceEstimated": false
                     *         },
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "carrierId": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "isCarrierVerified": false,
                     *         "status": "pending",
                     *         "stage": "closed",
                     *         "version": 1,
                     *         "allowedActions": [
                     *           "edit"
                     *         ],
                     *         "priceOffered": 185.75,
                     *         "breakdown": {
                     *           "price": 185.75,
                     *           "vat": 9.288,
                     *           "total": 195.038,
                     *           "commission": 14.86,
                     *           "commissionVat": 0.743,
                     *           "earnings": 179.435
                     *         },
                     *         "truckId": "6790c1f4a2b3c4d5e6f70812",
                     *         "truck": {
                     *           "plateNumber": "4821 AB",
                     *           "truckType": "flatbed-40ft"
                     *         },
                     *         "driverId": "6790c1f4a2b3c4d5e6f70812",
                     *         "driver": {
                     *           "name": "Example Tiles LLC"
                     *         },
                     *         "deliveringTime": "2027-03-02",
                     *         "isLaterThanAsked": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "offer_accepted";
                        data: components["schemas"]["ShipmentOfferView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    ShipmentOffers_reject: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "expectedVersion": 1,
                 *       "reason": "The order was postponed"
                 *     }
                 */
                "application/json": components["schemas"]["OptionalReasonInput"];
                "multipart/form-data": components["schemas"]["OptionalReasonInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "offer_rejected",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "shipmentId": "6790c1f4a2b3c4d5e6f70812",
                     *         "shipment": {
                     *           "number": "SH-000123",
                     *           "status": "completed",
                     *           "stage": "receiving_offers",
                     *           "pickUpPlace": "sohar",
                     *           "pickUpDate": "2027-03-01",
                     *           "dropOffPlace": "salalah",
                     *           "dropOffDate": "2027-03-02",
                     *           "truckType": "flatbed-40ft",
                     *           "distanceKm": 1020,
                     *           "isDistanceEstimated": false
                     *         },
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "carrierId": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "isCarrierVerified": false,
                     *         "status": "pending",
                     *         "stage": "closed",
                     *         "version": 1,
                     *         "allowedActions": [
                     *           "edit"
                     *         ],
                     *         "priceOffered": 185.75,
                     *         "breakdown": {
                     *           "price": 185.75,
                     *           "vat": 9.288,
                     *           "total": 195.038,
                     *           "commission": 14.86,
                     *           "commissionVat": 0.743,
                     *           "earnings": 179.435
                     *         },
                     *         "truckId": "6790c1f4a2b3c4d5e6f70812",
                     *         "truck": {
                     *           "plateNumber": "4821 AB",
                     *           "truckType": "flatbed-40ft"
                     *         },
                     *         "driverId": "6790c1f4a2b3c4d5e6f70812",
                     *         "driver": {
                     *           "name": "Example Tiles LLC"
                     *         },
                     *         "deliveringTime": "2027-03-02",
                     *         "isLaterThanAsked": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "offer_rejected";
                        data: components["schemas"]["ShipmentOfferView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    TripLinks_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example q3Xv… */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "number": "SH-000123",
                     *       "status": "completed",
                     *       "stage": "receiving_offers",
                     *       "pickUpPlace": "sohar",
                     *       "pickUpDate": "2027-03-01",
                     *       "dropOffPlace": "salalah",
                     *       "dropOffDate": "2027-03-02",
                     *       "truckType": "flatbed-40ft",
                     *       "distanceKm": 1020,
                     *       "isDistanceEstimated": false,
                     *       "clientName": "Example Tiles LLC",
                     *       "carrierName": "Example Tiles LLC",
                     *       "driverName": "Salim Example",
                     *       "plateNumber": "4821 AB",
                     *       "deliveringTime": "2027-03-02",
                     *       "steps": [
                     *         {
                     *           "step": "at_pickup",
                     *           "happenedAt": "2027-02-25T06:30:00.000Z",
                     *           "recordedAt": "2027-02-25T06:30:00.000Z"
                     *         }
                     *       ],
                     *       "pickUpAddress": "Industrial City, gate 2",
                     *       "dropOffAddress": "Raysut depot",
                     *       "cargoDescription": "Floor tiles",
                     *       "cargoUnit": "other",
                     *       "quantity": 20,
                     *       "weightKg": 18000
                     *     }
                     */
                    "application/json": components["schemas"]["DriverTripView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    TripLinks_waybill: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example q3Xv… */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "application/pdf": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    TripLinks_reach: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example q3Xv… */
                token: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "milestone": "at_pickup"
                 *     }
                 */
                "application/json": components["schemas"]["ProgressInput"];
                "multipart/form-data": components["schemas"]["ProgressInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "progress_recorded",
                     *       "data": {
                     *         "number": "SH-000123",
                     *         "status": "completed",
                     *         "stage": "receiving_offers",
                     *         "pickUpPlace": "sohar",
                     *         "pickUpDate": "2027-03-01",
                     *         "dropOffPlace": "salalah",
                     *         "dropOffDate": "2027-03-02",
                     *         "truckType": "flatbed-40ft",
                     *         "distanceKm": 1020,
                     *         "isDistanceEstimated": false,
                     *         "clientName": "Example Tiles LLC",
                     *         "carrierName": "Example Tiles LLC",
                     *         "driverName": "Salim Example",
                     *         "plateNumber": "4821 AB",
                     *         "deliveringTime": "2027-03-02",
                     *         "steps": [
                     *           {
                     *             "step": "at_pickup",
                     *             "happenedAt": "2027-02-25T06:30:00.000Z",
                     *             "recordedAt": "2027-02-25T06:30:00.000Z"
                     *           }
                     *         ],
                     *         "pickUpAddress": "Industrial City, gate 2",
                     *         "dropOffAddress": "Raysut depot",
                     *         "cargoDescription": "Floor tiles",
                     *         "cargoUnit": "other",
                     *         "quantity": 20,
                     *         "weightKg": 18000
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "progress_recorded";
                        data: components["schemas"]["DriverTripView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    TripLinks_deliver: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example q3Xv… */
                token: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "receiverName": "Salim Example",
                 *       "proofFile": "(the file’s bytes)"
                 *     }
                 */
                "application/json": components["schemas"]["DeliverInput"];
                "multipart/form-data": components["schemas"]["DeliverInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "shipment_delivered",
                     *       "data": {
                     *         "number": "SH-000123",
                     *         "status": "completed",
                     *         "stage": "receiving_offers",
                     *         "pickUpPlace": "sohar",
                     *         "pickUpDate": "2027-03-01",
                     *         "dropOffPlace": "salalah",
                     *         "dropOffDate": "2027-03-02",
                     *         "truckType": "flatbed-40ft",
                     *         "distanceKm": 1020,
                     *         "isDistanceEstimated": false,
                     *         "clientName": "Example Tiles LLC",
                     *         "carrierName": "Example Tiles LLC",
                     *         "driverName": "Salim Example",
                     *         "plateNumber": "4821 AB",
                     *         "deliveringTime": "2027-03-02",
                     *         "steps": [
                     *           {
                     *             "step": "at_pickup",
                     *             "happenedAt": "2027-02-25T06:30:00.000Z",
                     *             "recordedAt": "2027-02-25T06:30:00.000Z"
                     *           }
                     *         ],
                     *         "pickUpAddress": "Industrial City, gate 2",
                     *         "dropOffAddress": "Raysut depot",
                     *         "cargoDescription": "Floor tiles",
                     *         "cargoUnit": "other",
                     *         "quantity": 20,
                     *         "weightKg": 18000
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "shipment_delivered";
                        data: components["schemas"]["DriverTripView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    TripLinks_locate: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example q3Xv… */
                token: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "lat": 24.3643,
                 *       "lon": 56.7468
                 *     }
                 */
                "application/json": components["schemas"]["PositionInput"];
                "multipart/form-data": components["schemas"]["PositionInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "position_recorded",
                     *       "data": null
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "position_recorded";
                        /** @enum {object|null} */
                        data: never | null;
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    TripLinks_track: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example q3Xv… */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "number": "SH-000123",
                     *       "status": "completed",
                     *       "stage": "receiving_offers",
                     *       "pickUpPlace": "sohar",
                     *       "pickUpDate": "2027-03-01",
                     *       "dropOffPlace": "salalah",
                     *       "dropOffDate": "2027-03-02",
                     *       "truckType": "flatbed-40ft",
                     *       "distanceKm": 1020,
                     *       "isDistanceEstimated": false,
                     *       "clientName": "Example Tiles LLC",
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "steps": [
                     *         {
                     *           "step": "at_pickup",
                     *           "happenedAt": "2027-02-25T06:30:00.000Z",
                     *           "recordedAt": "2027-02-25T06:30:00.000Z"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["TrackingView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Trips_waybill: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "application/pdf": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Trips_reach: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "milestone": "at_pickup"
                 *     }
                 */
                "application/json": components["schemas"]["ProgressInput"];
                "multipart/form-data": components["schemas"]["ProgressInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "progress_recorded",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "version": 1,
                     *         "myPart": "admin",
                     *         "allowedActions": [
                     *           "at_pickup"
                     *         ],
                     *         "numberOffers": 1,
                     *         "numberPendingOffers": 1,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "pickUpAddress": "Industrial City, gate 2",
                     *         "dropOffAddress": "Raysut depot",
                     *         "cargoDescription": "Floor tiles",
                     *         "cargoUnit": "other",
                     *         "quantity": 20,
                     *         "weightKg": 18000,
                     *         "number": "SH-000123",
                     *         "status": "completed",
                     *         "stage": "receiving_offers",
                     *         "pickUpPlace": "sohar",
                     *         "pickUpDate": "2027-03-01",
                     *         "dropOffPlace": "salalah",
                     *         "dropOffDate": "2027-03-02",
                     *         "truckType": "flatbed-40ft",
                     *         "distanceKm": 1020,
                     *         "isDistanceEstimated": false
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "progress_recorded";
                        data: components["schemas"]["ShipmentView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Trips_deliver: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "receiverName": "Salim Example",
                 *       "proofFile": "(the file’s bytes)"
                 *     }
                 */
                "application/json": components["schemas"]["DeliverInput"];
                "multipart/form-data": components["schemas"]["DeliverInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "shipment_delivered",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "version": 1,
                     *         "myPart": "admin",
                     *         "allowedActions": [
                     *           "at_pickup"
                     *         ],
                     *         "numberOffers": 1,
                     *         "numberPendingOffers": 1,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "pickUpAddress": "Industrial City, gate 2",
                     *         "dropOffAddress": "Raysut depot",
                     *         "cargoDescription": "Floor tiles",
                     *         "cargoUnit": "other",
                     *         "quantity": 20,
                     *         "weightKg": 18000,
                     *         "number": "SH-000123",
                     *         "status": "completed",
                     *         "stage": "receiving_offers",
                     *         "pickUpPlace": "sohar",
                     *         "pickUpDate": "2027-03-01",
                     *         "dropOffPlace": "salalah",
                     *         "dropOffDate": "2027-03-02",
                     *         "truckType": "flatbed-40ft",
                     *         "distanceKm": 1020,
                     *         "isDistanceEstimated": false
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "shipment_delivered";
                        data: components["schemas"]["ShipmentView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Trips_swap: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "expectedVersion": 1,
                 *       "truckId": "6790c1f4a2b3c4d5e6f70812"
                 *     }
                 */
                "application/json": components["schemas"]["SwapInput"];
                "multipart/form-data": components["schemas"]["SwapInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "crew_swapped",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "version": 1,
                     *         "myPart": "admin",
                     *         "allowedActions": [
                     *           "at_pickup"
                     *         ],
                     *         "numberOffers": 1,
                     *         "numberPendingOffers": 1,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "pickUpAddress": "Industrial City, gate 2",
                     *         "dropOffAddress": "Raysut depot",
                     *         "cargoDescription": "Floor tiles",
                     *         "cargoUnit": "other",
                     *         "quantity": 20,
                     *         "weightKg": 18000,
                     *         "number": "SH-000123",
                     *         "status": "completed",
                     *         "stage": "receiving_offers",
                     *         "pickUpPlace": "sohar",
                     *         "pickUpDate": "2027-03-01",
                     *         "dropOffPlace": "salalah",
                     *         "dropOffDate": "2027-03-02",
                     *         "truckType": "flatbed-40ft",
                     *         "distanceKm": 1020,
                     *         "isDistanceEstimated": false
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "crew_swapped";
                        data: components["schemas"]["ShipmentView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Trips_backOut: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "expectedVersion": 1,
                 *       "reason": "The order was postponed"
                 *     }
                 */
                "application/json": components["schemas"]["OptionalReasonInput"];
                "multipart/form-data": components["schemas"]["OptionalReasonInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "backed_out",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "version": 1,
                     *         "myPart": "admin",
                     *         "allowedActions": [
                     *           "at_pickup"
                     *         ],
                     *         "numberOffers": 1,
                     *         "numberPendingOffers": 1,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "pickUpAddress": "Industrial City, gate 2",
                     *         "dropOffAddress": "Raysut depot",
                     *         "cargoDescription": "Floor tiles",
                     *         "cargoUnit": "other",
                     *         "quantity": 20,
                     *         "weightKg": 18000,
                     *         "number": "SH-000123",
                     *         "status": "completed",
                     *         "stage": "receiving_offers",
                     *         "pickUpPlace": "sohar",
                     *         "pickUpDate": "2027-03-01",
                     *         "dropOffPlace": "salalah",
                     *         "dropOffDate": "2027-03-02",
                     *         "truckType": "flatbed-40ft",
                     *         "distanceKm": 1020,
                     *         "isDistanceEstimated": false
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "backed_out";
                        data: components["schemas"]["ShipmentView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Trips_cancel: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "expectedVersion": 1,
                 *       "reason": "The order was postponed"
                 *     }
                 */
                "application/json": components["schemas"]["CancelInput"];
                "multipart/form-data": components["schemas"]["CancelInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "shipment_cancelled",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "version": 1,
                     *         "myPart": "admin",
                     *         "allowedActions": [
                     *           "at_pickup"
                     *         ],
                     *         "numberOffers": 1,
                     *         "numberPendingOffers": 1,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "pickUpAddress": "Industrial City, gate 2",
                     *         "dropOffAddress": "Raysut depot",
                     *         "cargoDescription": "Floor tiles",
                     *         "cargoUnit": "other",
                     *         "quantity": 20,
                     *         "weightKg": 18000,
                     *         "number": "SH-000123",
                     *         "status": "completed",
                     *         "stage": "receiving_offers",
                     *         "pickUpPlace": "sohar",
                     *         "pickUpDate": "2027-03-01",
                     *         "dropOffPlace": "salalah",
                     *         "dropOffDate": "2027-03-02",
                     *         "truckType": "flatbed-40ft",
                     *         "distanceKm": 1020,
                     *         "isDistanceEstimated": false
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "shipment_cancelled";
                        data: components["schemas"]["ShipmentView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Trips_confirm: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "expectedVersion": 1,
                 *       "reason": "The order was postponed"
                 *     }
                 */
                "application/json": components["schemas"]["OptionalReasonInput"];
                "multipart/form-data": components["schemas"]["OptionalReasonInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "delivery_confirmed",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "version": 1,
                     *         "myPart": "admin",
                     *         "allowedActions": [
                     *           "at_pickup"
                     *         ],
                     *         "numberOffers": 1,
                     *         "numberPendingOffers": 1,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "pickUpAddress": "Industrial City, gate 2",
                     *         "dropOffAddress": "Raysut depot",
                     *         "cargoDescription": "Floor tiles",
                     *         "cargoUnit": "other",
                     *         "quantity": 20,
                     *         "weightKg": 18000,
                     *         "number": "SH-000123",
                     *         "status": "completed",
                     *         "stage": "receiving_offers",
                     *         "pickUpPlace": "sohar",
                     *         "pickUpDate": "2027-03-01",
                     *         "dropOffPlace": "salalah",
                     *         "dropOffDate": "2027-03-02",
                     *         "truckType": "flatbed-40ft",
                     *         "distanceKm": 1020,
                     *         "isDistanceEstimated": false
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "delivery_confirmed";
                        data: components["schemas"]["ShipmentView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Trips_dispute: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "expectedVersion": 1,
                 *       "reason": "The order was postponed"
                 *     }
                 */
                "application/json": components["schemas"]["OptionalReasonInput"];
                "multipart/form-data": components["schemas"]["OptionalReasonInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "delivery_disputed",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "version": 1,
                     *         "myPart": "admin",
                     *         "allowedActions": [
                     *           "at_pickup"
                     *         ],
                     *         "numberOffers": 1,
                     *         "numberPendingOffers": 1,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "pickUpAddress": "Industrial City, gate 2",
                     *         "dropOffAddress": "Raysut depot",
                     *         "cargoDescription": "Floor tiles",
                     *         "cargoUnit": "other",
                     *         "quantity": 20,
                     *         "weightKg": 18000,
                     *         "number": "SH-000123",
                     *         "status": "completed",
                     *         "stage": "receiving_offers",
                     *         "pickUpPlace": "sohar",
                     *         "pickUpDate": "2027-03-01",
                     *         "dropOffPlace": "salalah",
                     *         "dropOffDate": "2027-03-02",
                     *         "truckType": "flatbed-40ft",
                     *         "distanceKm": 1020,
                     *         "isDistanceEstimated": false
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "delivery_disputed";
                        data: components["schemas"]["ShipmentView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Trips_resolveDispute: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "reason": "The order was postponed",
                 *       "amount": 185.75
                 *     }
                 */
                "application/json": components["schemas"]["ResolveDisputeInput"];
                "multipart/form-data": components["schemas"]["ResolveDisputeInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "dispute_resolved",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "version": 1,
                     *         "myPart": "admin",
                     *         "allowedActions": [
                     *           "at_pickup"
                     *         ],
                     *         "numberOffers": 1,
                     *         "numberPendingOffers": 1,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "pickUpAddress": "Industrial City, gate 2",
                     *         "dropOffAddress": "Raysut depot",
                     *         "cargoDescription": "Floor tiles",
                     *         "cargoUnit": "other",
                     *         "quantity": 20,
                     *         "weightKg": 18000,
                     *         "number": "SH-000123",
                     *         "status": "completed",
                     *         "stage": "receiving_offers",
                     *         "pickUpPlace": "sohar",
                     *         "pickUpDate": "2027-03-01",
                     *         "dropOffPlace": "salalah",
                     *         "dropOffDate": "2027-03-02",
                     *         "truckType": "flatbed-40ft",
                     *         "distanceKm": 1020,
                     *         "isDistanceEstimated": false
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "dispute_resolved";
                        data: components["schemas"]["ShipmentView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    CallOffs_confirm: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "truckId": "6790c1f4a2b3c4d5e6f70812",
                 *       "driverId": "6790c1f4a2b3c4d5e6f70812"
                 *     }
                 */
                "application/json": components["schemas"]["ConfirmCallOffInput"];
                "multipart/form-data": components["schemas"]["ConfirmCallOffInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "call_off_confirmed",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "version": 1,
                     *         "myPart": "admin",
                     *         "allowedActions": [
                     *           "at_pickup"
                     *         ],
                     *         "numberOffers": 1,
                     *         "numberPendingOffers": 1,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "pickUpAddress": "Industrial City, gate 2",
                     *         "dropOffAddress": "Raysut depot",
                     *         "cargoDescription": "Floor tiles",
                     *         "cargoUnit": "other",
                     *         "quantity": 20,
                     *         "weightKg": 18000,
                     *         "number": "SH-000123",
                     *         "status": "completed",
                     *         "stage": "receiving_offers",
                     *         "pickUpPlace": "sohar",
                     *         "pickUpDate": "2027-03-01",
                     *         "dropOffPlace": "salalah",
                     *         "dropOffDate": "2027-03-02",
                     *         "truckType": "flatbed-40ft",
                     *         "distanceKm": 1020,
                     *         "isDistanceEstimated": false
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "call_off_confirmed";
                        data: components["schemas"]["ShipmentView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    CallOffs_confirmEach: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "confirmations": [
                 *         {
                 *           "truckId": "6790c1f4a2b3c4d5e6f70812",
                 *           "driverId": "6790c1f4a2b3c4d5e6f70812",
                 *           "shipmentId": "6790c1f4a2b3c4d5e6f70812"
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["ConfirmCallOffsInput"];
                "multipart/form-data": components["schemas"]["ConfirmCallOffsInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "call_offs_answered",
                     *       "data": {
                     *         "results": [
                     *           {
                     *             "shipmentId": "6790c1f4a2b3c4d5e6f70812"
                     *           }
                     *         ]
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "call_offs_answered";
                        data: components["schemas"]["ConfirmationsView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    CallOffs_decline: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "expectedVersion": 1,
                 *       "reason": "The order was postponed"
                 *     }
                 */
                "application/json": components["schemas"]["OptionalReasonInput"];
                "multipart/form-data": components["schemas"]["OptionalReasonInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "call_off_declined",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "version": 1,
                     *         "myPart": "admin",
                     *         "allowedActions": [
                     *           "at_pickup"
                     *         ],
                     *         "numberOffers": 1,
                     *         "numberPendingOffers": 1,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "pickUpAddress": "Industrial City, gate 2",
                     *         "dropOffAddress": "Raysut depot",
                     *         "cargoDescription": "Floor tiles",
                     *         "cargoUnit": "other",
                     *         "quantity": 20,
                     *         "weightKg": 18000,
                     *         "number": "SH-000123",
                     *         "status": "completed",
                     *         "stage": "receiving_offers",
                     *         "pickUpPlace": "sohar",
                     *         "pickUpDate": "2027-03-01",
                     *         "dropOffPlace": "salalah",
                     *         "dropOffDate": "2027-03-02",
                     *         "truckType": "flatbed-40ft",
                     *         "distanceKm": 1020,
                     *         "isDistanceEstimated": false
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "call_off_declined";
                        data: components["schemas"]["ShipmentView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    CallOffs_postToMarket: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "expectedVersion": 1,
                 *       "pickUpDate": "2027-03-01"
                 *     }
                 */
                "application/json": components["schemas"]["PostToMarketInput"];
                "multipart/form-data": components["schemas"]["PostToMarketInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "shipment_created",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "version": 1,
                     *         "myPart": "admin",
                     *         "allowedActions": [
                     *           "at_pickup"
                     *         ],
                     *         "numberOffers": 1,
                     *         "numberPendingOffers": 1,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "pickUpAddress": "Industrial City, gate 2",
                     *         "dropOffAddress": "Raysut depot",
                     *         "cargoDescription": "Floor tiles",
                     *         "cargoUnit": "other",
                     *         "quantity": 20,
                     *         "weightKg": 18000,
                     *         "number": "SH-000123",
                     *         "status": "completed",
                     *         "stage": "receiving_offers",
                     *         "pickUpPlace": "sohar",
                     *         "pickUpDate": "2027-03-01",
                     *         "dropOffPlace": "salalah",
                     *         "dropOffDate": "2027-03-02",
                     *         "truckType": "flatbed-40ft",
                     *         "distanceKm": 1020,
                     *         "isDistanceEstimated": false
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "shipment_created";
                        data: components["schemas"]["ShipmentView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    RunningContracts_readPerformance: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "months": [
                     *         {
                     *           "startDate": "2027-03-01",
                     *           "endDate": "2027-03-01",
                     *           "planned": 1,
                     *           "used": 1,
                     *           "extra": 1,
                     *           "delivered": 1,
                     *           "failed": 1,
                     *           "spend": 185.75
                     *         }
                     *       ],
                     *       "totals": {
                     *         "planned": 1,
                     *         "used": 1,
                     *         "extra": 1,
                     *         "delivered": 1,
                     *         "failed": 1,
                     *         "spend": 185.75
                     *       },
                     *       "answered": 1,
                     *       "spendWithVat": 1
                     *     }
                     */
                    "application/json": components["schemas"]["PerformanceView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    RunningContracts_quote: {
        parameters: {
            query: {
                /**
                 * @description An ISO day, or an instant with its offset.
                 * @example 2027-03-01
                 */
                pickUpDate: string;
            };
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "pricing": "per_load",
                     *       "includedLeft": 1,
                     *       "breakdown": {
                     *         "price": 185.75,
                     *         "vat": 9.288,
                     *         "total": 195.038,
                     *         "commission": 14.86,
                     *         "commissionVat": 0.743,
                     *         "earnings": 179.435
                     *       },
                     *       "confirmBy": "2027-02-25T06:30:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["CallOffQuoteView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    RunningContracts_giveNotice: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "expectedVersion": 1,
                 *       "reason": "The order was postponed"
                 *     }
                 */
                "application/json": components["schemas"]["OptionalReasonInput"];
                "multipart/form-data": components["schemas"]["OptionalReasonInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "notice_given",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "number": "SH-000123",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "status": "completed",
                     *         "version": 1,
                     *         "myPart": "admin",
                     *         "allowedActions": [
                     *           "end"
                     *         ],
                     *         "numberOffers": 1,
                     *         "averageNumberOfShipments": 1,
                     *         "period": "week",
                     *         "priceOffered": 185.75,
                     *         "priceOfferedRelated": "month",
                     *         "averageShipmentDistance": 1020,
                     *         "contractDuration": 12,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "loadsPerMonth": 1,
                     *         "loadPrice": 185.75,
                     *         "monthlyEquivalent": 1
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "notice_given";
                        data: components["schemas"]["ContractView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    RunningContracts_end: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "reason": "The order was postponed"
                 *     }
                 */
                "application/json": components["schemas"]["EndContractInput"];
                "multipart/form-data": components["schemas"]["EndContractInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "contract_ended",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "number": "SH-000123",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "status": "completed",
                     *         "version": 1,
                     *         "myPart": "admin",
                     *         "allowedActions": [
                     *           "end"
                     *         ],
                     *         "numberOffers": 1,
                     *         "averageNumberOfShipments": 1,
                     *         "period": "week",
                     *         "priceOffered": 185.75,
                     *         "priceOfferedRelated": "month",
                     *         "averageShipmentDistance": 1020,
                     *         "contractDuration": 12,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "loadsPerMonth": 1,
                     *         "loadPrice": 185.75,
                     *         "monthlyEquivalent": 1
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "contract_ended";
                        data: components["schemas"]["ContractView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Schedules_list: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
            };
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                contractId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "contractId": "6790c1f4a2b3c4d5e6f70812",
                     *         "version": 1,
                     *         "weekdays": [
                     *           1
                     *         ],
                     *         "count": 1,
                     *         "skipDates": [
                     *           "2027-03-01"
                     *         ],
                     *         "tripDays": 1,
                     *         "isPaused": false,
                     *         "pickUpPlace": "sohar",
                     *         "pickUpAddress": "Industrial City, gate 2",
                     *         "dropOffPlace": "salalah",
                     *         "dropOffAddress": "Raysut depot",
                     *         "truckType": "flatbed-40ft",
                     *         "cargoDescription": "Floor tiles",
                     *         "cargoUnit": "other",
                     *         "quantity": 20,
                     *         "weightKg": 18000,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["ScheduleView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Schedules_create: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "pickUpPlace": "sohar",
                 *       "pickUpAddress": "Industrial City, gate 2",
                 *       "dropOffPlace": "salalah",
                 *       "dropOffAddress": "Raysut depot",
                 *       "truckType": "flatbed-40ft",
                 *       "cargoDescription": "Floor tiles",
                 *       "cargoUnit": "pallet",
                 *       "quantity": 20,
                 *       "weightKg": 18000,
                 *       "weekdays": [
                 *         1
                 *       ],
                 *       "count": 1,
                 *       "contractId": "6790c1f4a2b3c4d5e6f70812"
                 *     }
                 */
                "application/json": components["schemas"]["CreateScheduleInput"];
                "multipart/form-data": components["schemas"]["CreateScheduleInput"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "schedule_saved",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "contractId": "6790c1f4a2b3c4d5e6f70812",
                     *         "version": 1,
                     *         "weekdays": [
                     *           1
                     *         ],
                     *         "count": 1,
                     *         "skipDates": [
                     *           "2027-03-01"
                     *         ],
                     *         "tripDays": 1,
                     *         "isPaused": false,
                     *         "pickUpPlace": "sohar",
                     *         "pickUpAddress": "Industrial City, gate 2",
                     *         "dropOffPlace": "salalah",
                     *         "dropOffAddress": "Raysut depot",
                     *         "truckType": "flatbed-40ft",
                     *         "cargoDescription": "Floor tiles",
                     *         "cargoUnit": "other",
                     *         "quantity": 20,
                     *         "weightKg": 18000,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "schedule_saved";
                        data: components["schemas"]["ScheduleView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Schedules_update: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "weekdays": [
                 *         1
                 *       ],
                 *       "count": 1
                 *     }
                 */
                "application/json": components["schemas"]["UpdateScheduleInput"];
                "multipart/form-data": components["schemas"]["UpdateScheduleInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "schedule_saved",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "contractId": "6790c1f4a2b3c4d5e6f70812",
                     *         "version": 1,
                     *         "weekdays": [
                     *           1
                     *         ],
                     *         "count": 1,
                     *         "skipDates": [
                     *           "2027-03-01"
                     *         ],
                     *         "tripDays": 1,
                     *         "isPaused": false,
                     *         "pickUpPlace": "sohar",
                     *         "pickUpAddress": "Industrial City, gate 2",
                     *         "dropOffPlace": "salalah",
                     *         "dropOffAddress": "Raysut depot",
                     *         "truckType": "flatbed-40ft",
                     *         "cargoDescription": "Floor tiles",
                     *         "cargoUnit": "other",
                     *         "quantity": 20,
                     *         "weightKg": 18000,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "schedule_saved";
                        data: components["schemas"]["ScheduleView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Schedules_delete: {
        parameters: {
            query?: {
                /** @description The version the caller last saw. If it has moved on, the answer is 409. */
                expectedVersion?: number | string;
            };
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "schedule_deleted",
                     *       "data": null
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "schedule_deleted";
                        /** @enum {object|null} */
                        data: never | null;
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Imports_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "kind": "shipments",
                     *       "status": "done",
                     *       "fileName": "Example Tiles LLC",
                     *       "columns": [
                     *         {
                     *           "letter": "letter",
                     *           "heading": "heading"
                     *         }
                     *       ],
                     *       "counts": {
                     *         "ready": 1,
                     *         "added": 1,
                     *         "existing": 1,
                     *         "refused": 1
                     *       },
                     *       "created_at": "2027-02-25T06:30:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["ImportView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Imports_listRows: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
                outcome?: "ready" | "added" | "existing" | "refused";
            };
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "values": {},
                     *         "errors": {},
                     *         "line": 1,
                     *         "outcome": "ready"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["ImportRowView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    ShipmentSheets_import: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "file": "(the file’s bytes)"
                 *     }
                 */
                "application/json": components["schemas"]["ImportInput"];
                "multipart/form-data": components["schemas"]["ImportInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "import_received",
                     *       "data": {
                     *         "kind": "shipments",
                     *         "status": "done",
                     *         "fileName": "Example Tiles LLC",
                     *         "columns": [
                     *           {
                     *             "letter": "letter",
                     *             "heading": "heading"
                     *           }
                     *         ],
                     *         "counts": {
                     *           "ready": 1,
                     *           "added": 1,
                     *           "existing": 1,
                     *           "refused": 1
                     *         },
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "questions": [
                     *           {
                     *             "option": "dateOrder",
                     *             "line": 1,
                     *             "field": "field",
                     *             "value": "value"
                     *           }
                     *         ],
                     *         "rows": [
                     *           {
                     *             "values": {},
                     *             "errors": {},
                     *             "line": 1,
                     *             "outcome": "ready"
                     *           }
                     *         ]
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "import_received";
                        data: components["schemas"]["ImportResultView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    ShipmentSheets_template: {
        parameters: {
            query?: {
                /** @description CSV by default. */
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "text/csv": Blob;
                    /** @example (the file’s bytes) */
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    ShipmentSheets_export: {
        parameters: {
            query?: {
                /** @description One side of a hybrid account. By default, both. */
                as?: "client" | "carrier";
                status?: "receiving_offers" | "processing" | "planned" | "going" | "completed" | "cancelled";
                stage?: "receiving_offers" | "processing" | "planned" | "going" | "delivered" | "disputed" | "settled" | "cancelled";
                /** @description Only the call-offs of this contract. */
                contractId?: string;
                /** @description Beginnings of words in the carrier's name or id, in either script. */
                carrier?: string;
                /** @description Beginnings of words in the truck's plate or id, in either script. */
                truck?: string;
                /** @description Only those that wait for me: a client's offers to weigh, deliveries to confirm and failed call-offs, a carrier's call-offs to confirm and trips to drive, an admin's disputes. */
                isMyTurn?: boolean;
                /** @description Beginnings of words in the number, places, cargo, truck type or client's name; in my own shipments also the reference, in either script. */
                q?: string;
                /** @description An _id, or a number such as SH-000123 or 123. */
                id?: string;
                /** @description A place from the catalogue, by its code or its name in either script. */
                pickUpPlace?: string;
                /** @description A place from the catalogue, by its code or its name in either script. */
                dropOffPlace?: string;
                /** @description A truck type from the catalogue, by its code or its name in either script. */
                type?: string;
                /** @description Picked up on this day. */
                pickUpDate?: string;
                /** @description Dropped off on this day. */
                dropOffDate?: string;
                /** @description Picked up on this day or later. */
                pickUpFrom?: string;
                /** @description Picked up on this day or earlier. */
                pickUpTo?: string;
                /** @description CSV by default. */
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "text/csv": Blob;
                    /** @example (the file’s bytes) */
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    TruckSheets_import: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "file": "(the file’s bytes)"
                 *     }
                 */
                "application/json": components["schemas"]["ImportInput"];
                "multipart/form-data": components["schemas"]["ImportInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "import_received",
                     *       "data": {
                     *         "kind": "shipments",
                     *         "status": "done",
                     *         "fileName": "Example Tiles LLC",
                     *         "columns": [
                     *           {
                     *             "letter": "letter",
                     *             "heading": "heading"
                     *           }
                     *         ],
                     *         "counts": {
                     *           "ready": 1,
                     *           "added": 1,
                     *           "existing": 1,
                     *           "refused": 1
                     *         },
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "questions": [
                     *           {
                     *             "option": "dateOrder",
                     *             "line": 1,
                     *             "field": "field",
                     *             "value": "value"
                     *           }
                     *         ],
                     *         "rows": [
                     *           {
                     *             "values": {},
                     *             "errors": {},
                     *             "line": 1,
                     *             "outcome": "ready"
                     *           }
                     *         ]
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "import_received";
                        data: components["schemas"]["ImportResultView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    TruckSheets_template: {
        parameters: {
            query?: {
                /** @description CSV by default. */
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "text/csv": Blob;
                    /** @example (the file’s bytes) */
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    TruckSheets_export: {
        parameters: {
            query?: {
                /** @description Beginnings of words in a truck's plate and type, or a driver's name and phone, in either script. */
                q?: string;
                /** @description List the archived ones instead. */
                isArchived?: boolean;
                /** @description Only those with papers that have expired or will within 30 days. */
                hasWarnings?: boolean;
                /** @description CSV by default. */
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "text/csv": Blob;
                    /** @example (the file’s bytes) */
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    DriverSheets_import: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "file": "(the file’s bytes)"
                 *     }
                 */
                "application/json": components["schemas"]["ImportInput"];
                "multipart/form-data": components["schemas"]["ImportInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "import_received",
                     *       "data": {
                     *         "kind": "shipments",
                     *         "status": "done",
                     *         "fileName": "Example Tiles LLC",
                     *         "columns": [
                     *           {
                     *             "letter": "letter",
                     *             "heading": "heading"
                     *           }
                     *         ],
                     *         "counts": {
                     *           "ready": 1,
                     *           "added": 1,
                     *           "existing": 1,
                     *           "refused": 1
                     *         },
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "questions": [
                     *           {
                     *             "option": "dateOrder",
                     *             "line": 1,
                     *             "field": "field",
                     *             "value": "value"
                     *           }
                     *         ],
                     *         "rows": [
                     *           {
                     *             "values": {},
                     *             "errors": {},
                     *             "line": 1,
                     *             "outcome": "ready"
                     *           }
                     *         ]
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "import_received";
                        data: components["schemas"]["ImportResultView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    DriverSheets_template: {
        parameters: {
            query?: {
                /** @description CSV by default. */
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "text/csv": Blob;
                    /** @example (the file’s bytes) */
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    DriverSheets_export: {
        parameters: {
            query?: {
                /** @description Beginnings of words in a truck's plate and type, or a driver's name and phone, in either script. */
                q?: string;
                /** @description List the archived ones instead. */
                isArchived?: boolean;
                /** @description Only those with papers that have expired or will within 30 days. */
                hasWarnings?: boolean;
                /** @description CSV by default. */
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "text/csv": Blob;
                    /** @example (the file’s bytes) */
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Guidance_readPriceGuide: {
        parameters: {
            query: {
                /**
                 * @description A place from the catalogue, by its code or its name in either script.
                 * @example sohar
                 */
                pickUpPlace: string;
                /**
                 * @description A place from the catalogue, by its code or its name in either script.
                 * @example salalah
                 */
                dropOffPlace: string;
                /**
                 * @description A truck type from the catalogue, by its code or its name in either script.
                 * @example flatbed-40ft
                 */
                truckType: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "sampleSize": 1,
                     *       "distanceKm": 1020
                     *     }
                     */
                    "application/json": components["schemas"]["PriceGuideView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Guidance_listReturnLoads: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "version": 1,
                     *         "myPart": "admin",
                     *         "allowedActions": [
                     *           "at_pickup"
                     *         ],
                     *         "numberOffers": 1,
                     *         "numberPendingOffers": 1,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "pickUpAddress": "Industrial City, gate 2",
                     *         "dropOffAddress": "Raysut depot",
                     *         "cargoDescription": "Floor tiles",
                     *         "cargoUnit": "other",
                     *         "quantity": 20,
                     *         "weightKg": 18000,
                     *         "number": "SH-000123",
                     *         "status": "completed",
                     *         "stage": "receiving_offers",
                     *         "pickUpPlace": "sohar",
                     *         "pickUpDate": "2027-03-01",
                     *         "dropOffPlace": "salalah",
                     *         "dropOffDate": "2027-03-02",
                     *         "truckType": "flatbed-40ft",
                     *         "distanceKm": 1020,
                     *         "isDistanceEstimated": false,
                     *         "emptyKmSaved": 1,
                     *         "emptyKmBefore": 1,
                     *         "emptyKmAfter": 1,
                     *         "needsDeliveryFirst": false
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["ReturnLoadView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    TopUps_listMine: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
                status?: "pending" | "confirmed" | "refused";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "status": "pending",
                     *         "amount": 185.75,
                     *         "bankReference": "FT27060XK41",
                     *         "transferDate": "2027-03-01",
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["TopUpView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    TopUps_report: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "amount": 185.75,
                 *       "bankReference": "FT27060XK41",
                 *       "slipFile": "(the file’s bytes)"
                 *     }
                 */
                "application/json": components["schemas"]["ReportTopUpInput"];
                "multipart/form-data": components["schemas"]["ReportTopUpInput"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "top_up_reported",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "status": "pending",
                     *         "amount": 185.75,
                     *         "bankReference": "FT27060XK41",
                     *         "transferDate": "2027-03-01",
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "top_up_reported";
                        data: components["schemas"]["TopUpView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    TopUps_confirm: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "amount": 185.75,
                 *       "bankReference": "FT27060XK41"
                 *     }
                 */
                "application/json": components["schemas"]["ConfirmTopUpInput"];
                "multipart/form-data": components["schemas"]["ConfirmTopUpInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "top_up_confirmed",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "status": "pending",
                     *         "amount": 185.75,
                     *         "bankReference": "FT27060XK41",
                     *         "transferDate": "2027-03-01",
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "top_up_confirmed";
                        data: components["schemas"]["TopUpView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    TopUps_refuse: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "reason": "The order was postponed"
                 *     }
                 */
                "application/json": components["schemas"]["ReasonInput"];
                "multipart/form-data": components["schemas"]["ReasonInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "top_up_refused",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "status": "pending",
                     *         "amount": 185.75,
                     *         "bankReference": "FT27060XK41",
                     *         "transferDate": "2027-03-01",
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "top_up_refused";
                        data: components["schemas"]["TopUpView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Payouts_listMine: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
                status?: "pending" | "paid" | "failed";
                runId?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "number": "SH-000123",
                     *         "runId": "6790c1f4a2b3c4d5e6f70812",
                     *         "carrierId": "6790c1f4a2b3c4d5e6f70812",
                     *         "status": "failed",
                     *         "amount": 185.75,
                     *         "beneficiary": "Example Tiles LLC",
                     *         "iban": "OM810180000001299123456",
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["PayoutView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Payouts_next: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "schedule": "weekly",
                     *       "amount": 185.75,
                     *       "onItsWay": 1
                     *     }
                     */
                    "application/json": components["schemas"]["NextPayoutView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Payouts_prepare: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "accountId": "6790c1f4a2b3c4d5e6f70812",
                 *       "reason": "The order was postponed"
                 *     }
                 */
                "application/json": components["schemas"]["PayoutRunInput"];
                "multipart/form-data": components["schemas"]["PayoutRunInput"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "payouts_prepared",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "payouts": [
                     *           {
                     *             "_id": "6790c1f4a2b3c4d5e6f70812",
                     *             "number": "SH-000123",
                     *             "runId": "6790c1f4a2b3c4d5e6f70812",
                     *             "carrierId": "6790c1f4a2b3c4d5e6f70812",
                     *             "status": "failed",
                     *             "amount": 185.75,
                     *             "beneficiary": "Example Tiles LLC",
                     *             "iban": "OM810180000001299123456",
                     *             "created_at": "2027-02-25T06:30:00.000Z"
                     *           }
                     *         ],
                     *         "skipped": [
                     *           {
                     *             "carrierId": "6790c1f4a2b3c4d5e6f70812",
                     *             "amount": 185.75,
                     *             "reason": "no_iban"
                     *           }
                     *         ]
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "payouts_prepared";
                        data: components["schemas"]["PayoutRunView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Payouts_bankFile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "text/csv": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Payouts_markPaid: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "bankReference": "FT27060XK41"
                 *     }
                 */
                "application/json": components["schemas"]["MarkPaidInput"];
                "multipart/form-data": components["schemas"]["MarkPaidInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "payout_paid",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "number": "SH-000123",
                     *         "runId": "6790c1f4a2b3c4d5e6f70812",
                     *         "carrierId": "6790c1f4a2b3c4d5e6f70812",
                     *         "status": "failed",
                     *         "amount": 185.75,
                     *         "beneficiary": "Example Tiles LLC",
                     *         "iban": "OM810180000001299123456",
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "payout_paid";
                        data: components["schemas"]["PayoutView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Payouts_markFailed: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "reason": "The order was postponed"
                 *     }
                 */
                "application/json": components["schemas"]["ReasonInput"];
                "multipart/form-data": components["schemas"]["ReasonInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "payout_failed",
                     *       "data": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "number": "SH-000123",
                     *         "runId": "6790c1f4a2b3c4d5e6f70812",
                     *         "carrierId": "6790c1f4a2b3c4d5e6f70812",
                     *         "status": "failed",
                     *         "amount": 185.75,
                     *         "beneficiary": "Example Tiles LLC",
                     *         "iban": "OM810180000001299123456",
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "payout_failed";
                        data: components["schemas"]["PayoutView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Invoices_listMine: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
                /** @description One side of a hybrid account. By default, both. */
                as?: "client" | "carrier";
                type?: "freight" | "commission";
                shipmentId?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "isTaxInvoice": false,
                     *         "issuer": {
                     *           "name": "Example Tiles LLC"
                     *         },
                     *         "recipient": {
                     *           "name": "Example Tiles LLC"
                     *         },
                     *         "issueDate": "2027-03-01",
                     *         "supplyDate": "2027-03-01",
                     *         "reference": "PO-4711",
                     *         "taxableAmount": 185.75,
                     *         "vatPercent": 5,
                     *         "vat": 9.288,
                     *         "total": 195.038,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "number": "SH-000123",
                     *         "type": "freight",
                     *         "isCreditNote": false
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["InvoiceView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Invoices_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "isTaxInvoice": false,
                     *       "issuer": {
                     *         "name": "Example Tiles LLC"
                     *       },
                     *       "recipient": {
                     *         "name": "Example Tiles LLC"
                     *       },
                     *       "issueDate": "2027-03-01",
                     *       "supplyDate": "2027-03-01",
                     *       "reference": "PO-4711",
                     *       "taxableAmount": 185.75,
                     *       "vatPercent": 5,
                     *       "vat": 9.288,
                     *       "total": 195.038,
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "number": "SH-000123",
                     *       "type": "freight",
                     *       "isCreditNote": false
                     *     }
                     */
                    "application/json": components["schemas"]["InvoiceView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Invoices_pdf: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "application/pdf": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Invoices_issueCreditNote: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "invoiceId": "6790c1f4a2b3c4d5e6f70812",
                 *       "amount": 185.75,
                 *       "reason": "The order was postponed"
                 *     }
                 */
                "application/json": components["schemas"]["CreditNoteInput"];
                "multipart/form-data": components["schemas"]["CreditNoteInput"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "credit_note_issued",
                     *       "data": {
                     *         "isTaxInvoice": false,
                     *         "issuer": {
                     *           "name": "Example Tiles LLC"
                     *         },
                     *         "recipient": {
                     *           "name": "Example Tiles LLC"
                     *         },
                     *         "issueDate": "2027-03-01",
                     *         "supplyDate": "2027-03-01",
                     *         "reference": "PO-4711",
                     *         "taxableAmount": 185.75,
                     *         "vatPercent": 5,
                     *         "vat": 9.288,
                     *         "total": 195.038,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "number": "SH-000123",
                     *         "type": "freight",
                     *         "isCreditNote": false
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "credit_note_issued";
                        data: components["schemas"]["InvoiceView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Bills_listMovements: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
                /** @description For admins: the account to read. */
                accountId?: string;
                /** @description For a hybrid account or an admin. By default, the client's side. */
                as?: "client" | "carrier";
                /** @description On this day or later. */
                from?: string;
                /** @description On this day or earlier. */
                to?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "kind": "payout_paid",
                     *         "reference": "PO-4711",
                     *         "amount": 185.75,
                     *         "balanceAfter": 1,
                     *         "invoices": [
                     *           {
                     *             "_id": "6790c1f4a2b3c4d5e6f70812",
                     *             "number": "SH-000123",
                     *             "type": "freight",
                     *             "isCreditNote": false
                     *           }
                     *         ],
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["MovementView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Bills_listMine: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
                /** @description For admins: the account to read. */
                accountId?: string;
                /** @description One side of a hybrid account. By default, both. */
                as?: "client" | "carrier";
                status?: "active" | "late" | "paid";
                paid?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "number": "SH-000123",
                     *         "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *         "side": "client",
                     *         "startDate": "2027-03-01",
                     *         "endDate": "2027-03-01",
                     *         "dueDate": "2027-03-01",
                     *         "status": "active",
                     *         "paid": false,
                     *         "overdue": false,
                     *         "isClosed": false,
                     *         "charges": 185.75,
                     *         "credits": 1,
                     *         "total": 195.038,
                     *         "outstanding": 1,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["BillView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Bills_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "number": "SH-000123",
                     *       "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *       "side": "client",
                     *       "startDate": "2027-03-01",
                     *       "endDate": "2027-03-01",
                     *       "dueDate": "2027-03-01",
                     *       "status": "active",
                     *       "paid": false,
                     *       "overdue": false,
                     *       "isClosed": false,
                     *       "charges": 185.75,
                     *       "credits": 1,
                     *       "total": 195.038,
                     *       "outstanding": 1,
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "lines": [
                     *         {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "kind": "payout_paid",
                     *           "reference": "PO-4711",
                     *           "amount": 185.75,
                     *           "balanceAfter": 1,
                     *           "invoices": [
                     *             {
                     *               "_id": "6790c1f4a2b3c4d5e6f70812",
                     *               "number": "SH-000123",
                     *               "type": "freight",
                     *               "isCreditNote": false
                     *             }
                     *           ],
                     *           "created_at": "2027-02-25T06:30:00.000Z"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["BillDetailsView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Bills_pdf: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "application/pdf": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Bills_export: {
        parameters: {
            query?: {
                /** @description CSV by default. */
                format?: "csv" | "xlsx";
            };
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "text/csv": Blob;
                    /** @example (the file’s bytes) */
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Webhooks_list: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "events": [
                     *           "shipment"
                     *         ],
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "url": "https://example.com/luban",
                     *         "isEnabled": true,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["WebhookView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Webhooks_create: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "url": "https://example.com/luban"
                 *     }
                 */
                "application/json": components["schemas"]["CreateWebhookInput"];
                "multipart/form-data": components["schemas"]["CreateWebhookInput"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "webhook_saved",
                     *       "data": {
                     *         "events": [
                     *           "shipment"
                     *         ],
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "url": "https://example.com/luban",
                     *         "isEnabled": true,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "secret": "whsec_…"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "webhook_saved";
                        data: components["schemas"]["WebhookWithSecretView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Webhooks_update: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "url": "https://example.com/luban",
                 *       "description": "description"
                 *     }
                 */
                "application/json": components["schemas"]["UpdateWebhookInput"];
                "multipart/form-data": components["schemas"]["UpdateWebhookInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "webhook_saved",
                     *       "data": {
                     *         "events": [
                     *           "shipment"
                     *         ],
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "url": "https://example.com/luban",
                     *         "isEnabled": true,
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "webhook_saved";
                        data: components["schemas"]["WebhookView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Webhooks_rotateSecret: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "webhook_saved",
                     *       "data": {
                     *         "events": [
                     *           "shipment"
                     *         ],
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "url": "https://example.com/luban",
                     *         "isEnabled": true,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "secret": "whsec_…"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "webhook_saved";
                        data: components["schemas"]["WebhookWithSecretView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Webhooks_delete: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "webhook_deleted",
                     *       "data": null
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "webhook_deleted";
                        /** @enum {object|null} */
                        data: never | null;
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Webhooks_sendTest: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "webhook_queued",
                     *       "data": {
                     *         "status": "pending",
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "webhookId": "6790c1f4a2b3c4d5e6f70812",
                     *         "messageId": "6790c1f4a2b3c4d5e6f70812",
                     *         "event": {
                     *           "type": "shipment.posted",
                     *           "timestamp": "2027-02-25T06:30:00.000Z",
                     *           "data": {
                     *             "cause": "user_registered",
                     *             "shipmentId": "6790c1f4a2b3c4d5e6f70812"
                     *           }
                     *         },
                     *         "attempts": [
                     *           {
                     *             "at": "2027-02-25T06:30:00.000Z"
                     *           }
                     *         ],
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "webhook_queued";
                        data: components["schemas"]["DeliveryView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Webhooks_listDeliveries: {
        parameters: {
            query?: {
                /** @description From 1. With neither page nor limit, up to 1,000 records are answered. */
                page?: number | string;
                /** @description Records on a page: 10 by default. More than 100 counts as 100. */
                limit?: number | string;
                status?: "pending" | "delivered" | "failed";
            };
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "status": "pending",
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "webhookId": "6790c1f4a2b3c4d5e6f70812",
                     *         "messageId": "6790c1f4a2b3c4d5e6f70812",
                     *         "event": {
                     *           "type": "shipment.posted",
                     *           "timestamp": "2027-02-25T06:30:00.000Z",
                     *           "data": {
                     *             "cause": "user_registered",
                     *             "shipmentId": "6790c1f4a2b3c4d5e6f70812"
                     *           }
                     *         },
                     *         "attempts": [
                     *           {
                     *             "at": "2027-02-25T06:30:00.000Z"
                     *           }
                     *         ],
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["DeliveryView"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Webhooks_replay: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                deliveryId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "webhook_queued",
                     *       "data": {
                     *         "status": "pending",
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "webhookId": "6790c1f4a2b3c4d5e6f70812",
                     *         "messageId": "6790c1f4a2b3c4d5e6f70812",
                     *         "event": {
                     *           "type": "shipment.posted",
                     *           "timestamp": "2027-02-25T06:30:00.000Z",
                     *           "data": {
                     *             "cause": "user_registered",
                     *             "shipmentId": "6790c1f4a2b3c4d5e6f70812"
                     *           }
                     *         },
                     *         "attempts": [
                     *           {
                     *             "at": "2027-02-25T06:30:00.000Z"
                     *           }
                     *         ],
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "webhook_queued";
                        data: components["schemas"]["DeliveryView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Webhooks_replayFailed: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "webhook_queued",
                     *       "data": {
                     *         "count": 1
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "webhook_queued";
                        data: components["schemas"]["ReplayedView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Reports_trialBalance: {
        parameters: {
            query?: {
                /** @description Through the end of this day. Today by default. */
                date?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "date": "2027-03-01",
                     *       "rows": [
                     *         {
                     *           "book": "client",
                     *           "debit": 1,
                     *           "credit": 500
                     *         }
                     *       ],
                     *       "debit": 1,
                     *       "credit": 500
                     *     }
                     */
                    "application/json": components["schemas"]["TrialBalanceView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Reports_agedDebt: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "date": "2027-03-01",
                     *       "rows": [
                     *         {
                     *           "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *           "name": "Example Tiles LLC",
                     *           "creditLimit": 500,
                     *           "notYetDue": 1,
                     *           "overdue1To30": 1,
                     *           "overdue31To60": 1,
                     *           "overdue61To90": 1,
                     *           "overdueOver90": 1,
                     *           "total": 195.038
                     *         }
                     *       ],
                     *       "totals": {
                     *         "notYetDue": 1,
                     *         "overdue1To30": 1,
                     *         "overdue31To60": 1,
                     *         "overdue61To90": 1,
                     *         "overdueOver90": 1,
                     *         "total": 195.038
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["AgedDebtView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Reports_vatSummary: {
        parameters: {
            query?: {
                /** @description The first day. */
                from?: string;
                /** @description The last day. */
                to?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "rows": [
                     *         {
                     *           "type": "freight",
                     *           "vatPercent": 5,
                     *           "documentCount": 1,
                     *           "taxableAmount": 185.75,
                     *           "vat": 9.288
                     *         }
                     *       ],
                     *       "platformVat": 1,
                     *       "carriersVat": 1
                     *     }
                     */
                    "application/json": components["schemas"]["VatSummaryView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Reports_journal: {
        parameters: {
            query?: {
                /** @description The first day. */
                from?: string;
                /** @description The last day. */
                to?: string;
                /** @description CSV by default. */
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "text/csv": Blob;
                    /** @example (the file’s bytes) */
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Privacy_downloadData: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "application/json": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Privacy_checkClosing: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "obstacles": [
                     *         "offers"
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["ClosingCheckView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Privacy_close: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "currentPassword": "Frankincense-7"
                 *     }
                 */
                "application/json": components["schemas"]["CloseAccountInput"];
                "multipart/form-data": components["schemas"]["CloseAccountInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "account_closed",
                     *       "data": null
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "account_closed";
                        /** @enum {object|null} */
                        data: never | null;
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminUsers_list: {
        parameters: {
            query?: {
                /** @description JSON, as the schema AccountsFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, name, companyName, firstName, lastName, email, phoneNumber, role, companyLocation, crNumber, isVerified, isContracted, isBlocked, lastSignInAt; then ASC or DESC. */
                sort?: string;
                /** @description JSON: the first and the last row, from 0. At most 1,000 rows are answered. */
                range?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description Such as "users 0-24/319". */
                    "Content-Range"?: string;
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountName": "Example Tiles LLC",
                     *         "role": "client",
                     *         "teamRole": "operator",
                     *         "email": "logistics@example.com",
                     *         "lang": "en",
                     *         "isIndependent": false,
                     *         "isVerified": true,
                     *         "isContracted": false,
                     *         "credit": 500,
                     *         "isBlocked": false,
                     *         "mustResetPassword": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "id": "6790c1f4a2b3c4d5e6f70812",
                     *         "name": "Example Tiles LLC",
                     *         "balance": 500,
                     *         "held": 1,
                     *         "creditLimit": 500,
                     *         "available": 500,
                     *         "earnings": 179.435,
                     *         "allowedActions": [
                     *           "verify"
                     *         ],
                     *         "etag": "etag"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["AccountRow"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminUsers_export: {
        parameters: {
            query?: {
                /** @description JSON, as the schema AccountsFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, name, companyName, firstName, lastName, email, phoneNumber, role, companyLocation, crNumber, isVerified, isContracted, isBlocked, lastSignInAt; then ASC or DESC. */
                sort?: string;
                /** @description CSV by default. */
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "text/csv": Blob;
                    /** @example (the file’s bytes) */
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminUsers_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *       "accountName": "Example Tiles LLC",
                     *       "role": "client",
                     *       "teamRole": "operator",
                     *       "email": "logistics@example.com",
                     *       "lang": "en",
                     *       "isIndependent": false,
                     *       "isVerified": true,
                     *       "isContracted": false,
                     *       "credit": 500,
                     *       "isBlocked": false,
                     *       "mustResetPassword": false,
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "id": "6790c1f4a2b3c4d5e6f70812",
                     *       "name": "Example Tiles LLC",
                     *       "balance": 500,
                     *       "held": 1,
                     *       "creditLimit": 500,
                     *       "available": 500,
                     *       "earnings": 179.435,
                     *       "allowedActions": [
                     *         "verify"
                     *       ],
                     *       "etag": "etag"
                     *     }
                     */
                    "application/json": components["schemas"]["AccountRow"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminClients_list: {
        parameters: {
            query?: {
                /** @description JSON, as the schema AccountsFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, name, companyName, firstName, lastName, email, phoneNumber, role, companyLocation, crNumber, isVerified, isContracted, isBlocked, lastSignInAt; then ASC or DESC. */
                sort?: string;
                /** @description JSON: the first and the last row, from 0. At most 1,000 rows are answered. */
                range?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description Such as "clients 0-24/319". */
                    "Content-Range"?: string;
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountName": "Example Tiles LLC",
                     *         "role": "client",
                     *         "teamRole": "operator",
                     *         "email": "logistics@example.com",
                     *         "lang": "en",
                     *         "isIndependent": false,
                     *         "isVerified": true,
                     *         "isContracted": false,
                     *         "credit": 500,
                     *         "isBlocked": false,
                     *         "mustResetPassword": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "id": "6790c1f4a2b3c4d5e6f70812",
                     *         "name": "Example Tiles LLC",
                     *         "balance": 500,
                     *         "held": 1,
                     *         "creditLimit": 500,
                     *         "available": 500,
                     *         "earnings": 179.435,
                     *         "allowedActions": [
                     *           "verify"
                     *         ],
                     *         "etag": "etag"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["AccountRow"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminClients_export: {
        parameters: {
            query?: {
                /** @description JSON, as the schema AccountsFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, name, companyName, firstName, lastName, email, phoneNumber, role, companyLocation, crNumber, isVerified, isContracted, isBlocked, lastSignInAt; then ASC or DESC. */
                sort?: string;
                /** @description CSV by default. */
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "text/csv": Blob;
                    /** @example (the file’s bytes) */
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminClients_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *       "accountName": "Example Tiles LLC",
                     *       "role": "client",
                     *       "teamRole": "operator",
                     *       "email": "logistics@example.com",
                     *       "lang": "en",
                     *       "isIndependent": false,
                     *       "isVerified": true,
                     *       "isContracted": false,
                     *       "credit": 500,
                     *       "isBlocked": false,
                     *       "mustResetPassword": false,
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "id": "6790c1f4a2b3c4d5e6f70812",
                     *       "name": "Example Tiles LLC",
                     *       "balance": 500,
                     *       "held": 1,
                     *       "creditLimit": 500,
                     *       "available": 500,
                     *       "earnings": 179.435,
                     *       "allowedActions": [
                     *         "verify"
                     *       ],
                     *       "etag": "etag"
                     *     }
                     */
                    "application/json": components["schemas"]["AccountRow"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminEdits_editClient: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "phoneNumber": "+96891234567",
                 *       "lang": "en"
                 *     }
                 */
                "application/json": components["schemas"]["EditAccountInput"];
                "multipart/form-data": components["schemas"]["EditAccountInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *       "accountName": "Example Tiles LLC",
                     *       "role": "client",
                     *       "teamRole": "operator",
                     *       "email": "logistics@example.com",
                     *       "lang": "en",
                     *       "isIndependent": false,
                     *       "isVerified": true,
                     *       "isContracted": false,
                     *       "credit": 500,
                     *       "isBlocked": false,
                     *       "mustResetPassword": false,
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "id": "6790c1f4a2b3c4d5e6f70812",
                     *       "name": "Example Tiles LLC",
                     *       "balance": 500,
                     *       "held": 1,
                     *       "creditLimit": 500,
                     *       "available": 500,
                     *       "earnings": 179.435,
                     *       "allowedActions": [
                     *         "verify"
                     *       ],
                     *       "etag": "etag"
                     *     }
                     */
                    "application/json": components["schemas"]["AccountRow"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminPartners_list: {
        parameters: {
            query?: {
                /** @description JSON, as the schema AccountsFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, name, companyName, firstName, lastName, email, phoneNumber, role, companyLocation, crNumber, isVerified, isContracted, isBlocked, lastSignInAt; then ASC or DESC. */
                sort?: string;
                /** @description JSON: the first and the last row, from 0. At most 1,000 rows are answered. */
                range?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description Such as "partners 0-24/319". */
                    "Content-Range"?: string;
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountName": "Example Tiles LLC",
                     *         "role": "client",
                     *         "teamRole": "operator",
                     *         "email": "logistics@example.com",
                     *         "lang": "en",
                     *         "isIndependent": false,
                     *         "isVerified": true,
                     *         "isContracted": false,
                     *         "credit": 500,
                     *         "isBlocked": false,
                     *         "mustResetPassword": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "id": "6790c1f4a2b3c4d5e6f70812",
                     *         "name": "Example Tiles LLC",
                     *         "balance": 500,
                     *         "held": 1,
                     *         "creditLimit": 500,
                     *         "available": 500,
                     *         "earnings": 179.435,
                     *         "allowedActions": [
                     *           "verify"
                     *         ],
                     *         "etag": "etag"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["AccountRow"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminPartners_export: {
        parameters: {
            query?: {
                /** @description JSON, as the schema AccountsFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, name, companyName, firstName, lastName, email, phoneNumber, role, companyLocation, crNumber, isVerified, isContracted, isBlocked, lastSignInAt; then ASC or DESC. */
                sort?: string;
                /** @description CSV by default. */
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "text/csv": Blob;
                    /** @example (the file’s bytes) */
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminPartners_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *       "accountName": "Example Tiles LLC",
                     *       "role": "client",
                     *       "teamRole": "operator",
                     *       "email": "logistics@example.com",
                     *       "lang": "en",
                     *       "isIndependent": false,
                     *       "isVerified": true,
                     *       "isContracted": false,
                     *       "credit": 500,
                     *       "isBlocked": false,
                     *       "mustResetPassword": false,
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "id": "6790c1f4a2b3c4d5e6f70812",
                     *       "name": "Example Tiles LLC",
                     *       "balance": 500,
                     *       "held": 1,
                     *       "creditLimit": 500,
                     *       "available": 500,
                     *       "earnings": 179.435,
                     *       "allowedActions": [
                     *         "verify"
                     *       ],
                     *       "etag": "etag"
                     *     }
                     */
                    "application/json": components["schemas"]["AccountRow"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminEdits_editPartner: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "phoneNumber": "+96891234567",
                 *       "lang": "en"
                 *     }
                 */
                "application/json": components["schemas"]["EditAccountInput"];
                "multipart/form-data": components["schemas"]["EditAccountInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *       "accountName": "Example Tiles LLC",
                     *       "role": "client",
                     *       "teamRole": "operator",
                     *       "email": "logistics@example.com",
                     *       "lang": "en",
                     *       "isIndependent": false,
                     *       "isVerified": true,
                     *       "isContracted": false,
                     *       "credit": 500,
                     *       "isBlocked": false,
                     *       "mustResetPassword": false,
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "id": "6790c1f4a2b3c4d5e6f70812",
                     *       "name": "Example Tiles LLC",
                     *       "balance": 500,
                     *       "held": 1,
                     *       "creditLimit": 500,
                     *       "available": 500,
                     *       "earnings": 179.435,
                     *       "allowedActions": [
                     *         "verify"
                     *       ],
                     *       "etag": "etag"
                     *     }
                     */
                    "application/json": components["schemas"]["AccountRow"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminColleagues_list: {
        parameters: {
            query?: {
                /** @description JSON, as the schema ColleaguesFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, name, email, teamRole, lastSignInAt; then ASC or DESC. */
                sort?: string;
                /** @description JSON: the first and the last row, from 0. At most 1,000 rows are answered. */
                range?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description Such as "colleagues 0-24/319". */
                    "Content-Range"?: string;
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *         "teamRole": "operator",
                     *         "email": "logistics@example.com",
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "id": "6790c1f4a2b3c4d5e6f70812",
                     *         "name": "Example Tiles LLC",
                     *         "accountName": "Example Tiles LLC"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["ColleagueRow"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminColleagues_export: {
        parameters: {
            query?: {
                /** @description JSON, as the schema ColleaguesFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, name, email, teamRole, lastSignInAt; then ASC or DESC. */
                sort?: string;
                /** @description CSV by default. */
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "text/csv": Blob;
                    /** @example (the file’s bytes) */
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminColleagues_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *       "teamRole": "operator",
                     *       "email": "logistics@example.com",
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "id": "6790c1f4a2b3c4d5e6f70812",
                     *       "name": "Example Tiles LLC",
                     *       "accountName": "Example Tiles LLC"
                     *     }
                     */
                    "application/json": components["schemas"]["ColleagueRow"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminBalances_list: {
        parameters: {
            query?: {
                /** @description JSON, as the schema BalancesFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, balance, held, creditLimit, earnings, isContracted; then ASC or DESC. */
                sort?: string;
                /** @description JSON: the first and the last row, from 0. At most 1,000 rows are answered. */
                range?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description Such as "balances 0-24/319". */
                    "Content-Range"?: string;
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountName": "Example Tiles LLC",
                     *         "role": "client",
                     *         "teamRole": "operator",
                     *         "email": "logistics@example.com",
                     *         "lang": "en",
                     *         "isIndependent": false,
                     *         "isVerified": true,
                     *         "isContracted": false,
                     *         "credit": 500,
                     *         "isBlocked": false,
                     *         "mustResetPassword": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "id": "6790c1f4a2b3c4d5e6f70812",
                     *         "name": "Example Tiles LLC",
                     *         "balance": 500,
                     *         "held": 1,
                     *         "creditLimit": 500,
                     *         "available": 500,
                     *         "earnings": 179.435,
                     *         "allowedActions": [
                     *           "verify"
                     *         ],
                     *         "etag": "etag"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["AccountRow"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminBalances_export: {
        parameters: {
            query?: {
                /** @description JSON, as the schema BalancesFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, balance, held, creditLimit, earnings, isContracted; then ASC or DESC. */
                sort?: string;
                /** @description CSV by default. */
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "text/csv": Blob;
                    /** @example (the file’s bytes) */
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminBalances_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *       "accountName": "Example Tiles LLC",
                     *       "role": "client",
                     *       "teamRole": "operator",
                     *       "email": "logistics@example.com",
                     *       "lang": "en",
                     *       "isIndependent": false,
                     *       "isVerified": true,
                     *       "isContracted": false,
                     *       "credit": 500,
                     *       "isBlocked": false,
                     *       "mustResetPassword": false,
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "id": "6790c1f4a2b3c4d5e6f70812",
                     *       "name": "Example Tiles LLC",
                     *       "balance": 500,
                     *       "held": 1,
                     *       "creditLimit": 500,
                     *       "available": 500,
                     *       "earnings": 179.435,
                     *       "allowedActions": [
                     *         "verify"
                     *       ],
                     *       "etag": "etag"
                     *     }
                     */
                    "application/json": components["schemas"]["AccountRow"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminTrucks_list: {
        parameters: {
            query?: {
                /** @description JSON, as the schema TrucksFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, plateNumber, truckType, isArchived, registrationExpiry, insuranceExpiry, operatingCardExpiry; then ASC or DESC. */
                sort?: string;
                /** @description JSON: the first and the last row, from 0. At most 1,000 rows are answered. */
                range?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description Such as "trucks 0-24/319". */
                    "Content-Range"?: string;
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "plateNumber": "4821 AB",
                     *         "truckType": "flatbed-40ft",
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "carrierId": "6790c1f4a2b3c4d5e6f70812",
                     *         "warnings": [
                     *           {
                     *             "paper": "registrationExpiry",
                     *             "expiry": "2027-03-01",
                     *             "isExpired": false
                     *           }
                     *         ],
                     *         "isArchived": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "id": "6790c1f4a2b3c4d5e6f70812",
                     *         "carrierName": "Example Tiles LLC"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["TruckRow"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminTrucks_export: {
        parameters: {
            query?: {
                /** @description JSON, as the schema TrucksFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, plateNumber, truckType, isArchived, registrationExpiry, insuranceExpiry, operatingCardExpiry; then ASC or DESC. */
                sort?: string;
                /** @description CSV by default. */
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "text/csv": Blob;
                    /** @example (the file’s bytes) */
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminTrucks_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "plateNumber": "4821 AB",
                     *       "truckType": "flatbed-40ft",
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "carrierId": "6790c1f4a2b3c4d5e6f70812",
                     *       "warnings": [
                     *         {
                     *           "paper": "registrationExpiry",
                     *           "expiry": "2027-03-01",
                     *           "isExpired": false
                     *         }
                     *       ],
                     *       "isArchived": false,
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "id": "6790c1f4a2b3c4d5e6f70812",
                     *       "carrierName": "Example Tiles LLC"
                     *     }
                     */
                    "application/json": components["schemas"]["TruckRow"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminEdits_editTruck: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "plateNumber": "4821 AB",
                 *       "truckType": "flatbed-40ft"
                 *     }
                 */
                "application/json": components["schemas"]["UpdateTruckInput"];
                "multipart/form-data": components["schemas"]["UpdateTruckInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "plateNumber": "4821 AB",
                     *       "truckType": "flatbed-40ft",
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "carrierId": "6790c1f4a2b3c4d5e6f70812",
                     *       "warnings": [
                     *         {
                     *           "paper": "registrationExpiry",
                     *           "expiry": "2027-03-01",
                     *           "isExpired": false
                     *         }
                     *       ],
                     *       "isArchived": false,
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "id": "6790c1f4a2b3c4d5e6f70812",
                     *       "carrierName": "Example Tiles LLC"
                     *     }
                     */
                    "application/json": components["schemas"]["TruckRow"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminEdits_archiveTruck: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "plateNumber": "4821 AB",
                     *       "truckType": "flatbed-40ft",
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "carrierId": "6790c1f4a2b3c4d5e6f70812",
                     *       "warnings": [
                     *         {
                     *           "paper": "registrationExpiry",
                     *           "expiry": "2027-03-01",
                     *           "isExpired": false
                     *         }
                     *       ],
                     *       "isArchived": false,
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "id": "6790c1f4a2b3c4d5e6f70812",
                     *       "carrierName": "Example Tiles LLC"
                     *     }
                     */
                    "application/json": components["schemas"]["TruckRow"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminDrivers_list: {
        parameters: {
            query?: {
                /** @description JSON, as the schema FleetFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, name, firstName, lastName, phoneNumber, isArchived, licenceExpiry; then ASC or DESC. */
                sort?: string;
                /** @description JSON: the first and the last row, from 0. At most 1,000 rows are answered. */
                range?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description Such as "drivers 0-24/319". */
                    "Content-Range"?: string;
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "firstName": "Maryam",
                     *         "lastName": "Example",
                     *         "phoneNumber": "+96891234567",
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "carrierId": "6790c1f4a2b3c4d5e6f70812",
                     *         "warnings": [
                     *           {
                     *             "paper": "registrationExpiry",
                     *             "expiry": "2027-03-01",
                     *             "isExpired": false
                     *           }
                     *         ],
                     *         "isArchived": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "id": "6790c1f4a2b3c4d5e6f70812",
                     *         "name": "Example Tiles LLC",
                     *         "carrierName": "Example Tiles LLC"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["DriverRow"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminDrivers_export: {
        parameters: {
            query?: {
                /** @description JSON, as the schema FleetFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, name, firstName, lastName, phoneNumber, isArchived, licenceExpiry; then ASC or DESC. */
                sort?: string;
                /** @description CSV by default. */
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "text/csv": Blob;
                    /** @example (the file’s bytes) */
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminDrivers_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "firstName": "Maryam",
                     *       "lastName": "Example",
                     *       "phoneNumber": "+96891234567",
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "carrierId": "6790c1f4a2b3c4d5e6f70812",
                     *       "warnings": [
                     *         {
                     *           "paper": "registrationExpiry",
                     *           "expiry": "2027-03-01",
                     *           "isExpired": false
                     *         }
                     *       ],
                     *       "isArchived": false,
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "id": "6790c1f4a2b3c4d5e6f70812",
                     *       "name": "Example Tiles LLC",
                     *       "carrierName": "Example Tiles LLC"
                     *     }
                     */
                    "application/json": components["schemas"]["DriverRow"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminEdits_editDriver: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "firstName": "Maryam",
                 *       "lastName": "Example"
                 *     }
                 */
                "application/json": components["schemas"]["UpdateDriverInput"];
                "multipart/form-data": components["schemas"]["UpdateDriverInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "firstName": "Maryam",
                     *       "lastName": "Example",
                     *       "phoneNumber": "+96891234567",
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "carrierId": "6790c1f4a2b3c4d5e6f70812",
                     *       "warnings": [
                     *         {
                     *           "paper": "registrationExpiry",
                     *           "expiry": "2027-03-01",
                     *           "isExpired": false
                     *         }
                     *       ],
                     *       "isArchived": false,
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "id": "6790c1f4a2b3c4d5e6f70812",
                     *       "name": "Example Tiles LLC",
                     *       "carrierName": "Example Tiles LLC"
                     *     }
                     */
                    "application/json": components["schemas"]["DriverRow"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminEdits_archiveDriver: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "firstName": "Maryam",
                     *       "lastName": "Example",
                     *       "phoneNumber": "+96891234567",
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "carrierId": "6790c1f4a2b3c4d5e6f70812",
                     *       "warnings": [
                     *         {
                     *           "paper": "registrationExpiry",
                     *           "expiry": "2027-03-01",
                     *           "isExpired": false
                     *         }
                     *       ],
                     *       "isArchived": false,
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "id": "6790c1f4a2b3c4d5e6f70812",
                     *       "name": "Example Tiles LLC",
                     *       "carrierName": "Example Tiles LLC"
                     *     }
                     */
                    "application/json": components["schemas"]["DriverRow"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminShipments_list: {
        parameters: {
            query?: {
                /** @description JSON, as the schema ShipmentsFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, number, stage, pickUpPlace, dropOffPlace, truckType, weightKg, status, pickUpDate, dropOffDate, numberOffers, agreedPrice; then ASC or DESC. */
                sort?: string;
                /** @description JSON: the first and the last row, from 0. At most 1,000 rows are answered. */
                range?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description Such as "shipments 0-24/319". */
                    "Content-Range"?: string;
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "version": 1,
                     *         "myPart": "admin",
                     *         "allowedActions": [
                     *           "at_pickup"
                     *         ],
                     *         "numberOffers": 1,
                     *         "numberPendingOffers": 1,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "pickUpAddress": "Industrial City, gate 2",
                     *         "dropOffAddress": "Raysut depot",
                     *         "cargoDescription": "Floor tiles",
                     *         "cargoUnit": "other",
                     *         "quantity": 20,
                     *         "weightKg": 18000,
                     *         "number": "SH-000123",
                     *         "status": "completed",
                     *         "stage": "receiving_offers",
                     *         "pickUpPlace": "sohar",
                     *         "pickUpDate": "2027-03-01",
                     *         "dropOffPlace": "salalah",
                     *         "dropOffDate": "2027-03-02",
                     *         "truckType": "flatbed-40ft",
                     *         "distanceKm": 1020,
                     *         "isDistanceEstimated": false,
                     *         "id": "6790c1f4a2b3c4d5e6f70812",
                     *         "clientName": "Example Tiles LLC",
                     *         "isLate": false
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["ShipmentRow"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminShipments_export: {
        parameters: {
            query?: {
                /** @description JSON, as the schema ShipmentsFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, number, stage, pickUpPlace, dropOffPlace, truckType, weightKg, status, pickUpDate, dropOffDate, numberOffers, agreedPrice; then ASC or DESC. */
                sort?: string;
                /** @description CSV by default. */
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "text/csv": Blob;
                    /** @example (the file’s bytes) */
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminShipments_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *       "client": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *         "companyName": "Example Tiles LLC",
                     *         "firstName": "Maryam",
                     *         "lastName": "Example"
                     *       },
                     *       "version": 1,
                     *       "myPart": "admin",
                     *       "allowedActions": [
                     *         "at_pickup"
                     *       ],
                     *       "numberOffers": 1,
                     *       "numberPendingOffers": 1,
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "pickUpAddress": "Industrial City, gate 2",
                     *       "dropOffAddress": "Raysut depot",
                     *       "cargoDescription": "Floor tiles",
                     *       "cargoUnit": "other",
                     *       "quantity": 20,
                     *       "weightKg": 18000,
                     *       "number": "SH-000123",
                     *       "status": "completed",
                     *       "stage": "receiving_offers",
                     *       "pickUpPlace": "sohar",
                     *       "pickUpDate": "2027-03-01",
                     *       "dropOffPlace": "salalah",
                     *       "dropOffDate": "2027-03-02",
                     *       "truckType": "flatbed-40ft",
                     *       "distanceKm": 1020,
                     *       "isDistanceEstimated": false,
                     *       "id": "6790c1f4a2b3c4d5e6f70812",
                     *       "clientName": "Example Tiles LLC",
                     *       "isLate": false
                     *     }
                     */
                    "application/json": components["schemas"]["ShipmentRow"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminEdits_editShipment: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "pickUpPlace": "sohar",
                 *       "pickUpAddress": "Industrial City, gate 2"
                 *     }
                 */
                "application/json": components["schemas"]["EditShipmentInput"];
                "multipart/form-data": components["schemas"]["EditShipmentInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *       "client": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *         "companyName": "Example Tiles LLC",
                     *         "firstName": "Maryam",
                     *         "lastName": "Example"
                     *       },
                     *       "version": 1,
                     *       "myPart": "admin",
                     *       "allowedActions": [
                     *         "at_pickup"
                     *       ],
                     *       "numberOffers": 1,
                     *       "numberPendingOffers": 1,
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "pickUpAddress": "Industrial City, gate 2",
                     *       "dropOffAddress": "Raysut depot",
                     *       "cargoDescription": "Floor tiles",
                     *       "cargoUnit": "other",
                     *       "quantity": 20,
                     *       "weightKg": 18000,
                     *       "number": "SH-000123",
                     *       "status": "completed",
                     *       "stage": "receiving_offers",
                     *       "pickUpPlace": "sohar",
                     *       "pickUpDate": "2027-03-01",
                     *       "dropOffPlace": "salalah",
                     *       "dropOffDate": "2027-03-02",
                     *       "truckType": "flatbed-40ft",
                     *       "distanceKm": 1020,
                     *       "isDistanceEstimated": false,
                     *       "id": "6790c1f4a2b3c4d5e6f70812",
                     *       "clientName": "Example Tiles LLC",
                     *       "isLate": false
                     *     }
                     */
                    "application/json": components["schemas"]["ShipmentRow"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminOffers_list: {
        parameters: {
            query?: {
                /** @description JSON, as the schema OffersFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, status, stage, priceOffered, deliveringTime, shipmentNumber; then ASC or DESC. */
                sort?: string;
                /** @description JSON: the first and the last row, from 0. At most 1,000 rows are answered. */
                range?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description Such as "offers 0-24/319". */
                    "Content-Range"?: string;
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "shipmentId": "6790c1f4a2b3c4d5e6f70812",
                     *         "shipment": {
                     *           "number": "SH-000123",
                     *           "status": "completed",
                     *           "stage": "receiving_offers",
                     *           "pickUpPlace": "sohar",
                     *           "pickUpDate": "2027-03-01",
                     *           "dropOffPlace": "salalah",
                     *           "dropOffDate": "2027-03-02",
                     *           "truckType": "flatbed-40ft",
                     *           "distanceKm": 1020,
                     *           "isDistanceEstimated": false
                     *         },
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "carrierId": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "isCarrierVerified": false,
                     *         "status": "pending",
                     *         "stage": "closed",
                     *         "version": 1,
                     *         "allowedActions": [
                     *           "edit"
                     *         ],
                     *         "priceOffered": 185.75,
                     *         "breakdown": {
                     *           "price": 185.75,
                     *           "vat": 9.288,
                     *           "total": 195.038,
                     *           "commission": 14.86,
                     *           "commissionVat": 0.743,
                     *           "earnings": 179.435
                     *         },
                     *         "truckId": "6790c1f4a2b3c4d5e6f70812",
                     *         "truck": {
                     *           "plateNumber": "4821 AB",
                     *           "truckType": "flatbed-40ft"
                     *         },
                     *         "driverId": "6790c1f4a2b3c4d5e6f70812",
                     *         "driver": {
                     *           "name": "Example Tiles LLC"
                     *         },
                     *         "deliveringTime": "2027-03-02",
                     *         "isLaterThanAsked": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "id": "6790c1f4a2b3c4d5e6f70812",
                     *         "shipmentNumber": "SH-000123",
                     *         "clientName": "Example Tiles LLC",
                     *         "carrierName": "Example Tiles LLC"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["OfferRow"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminOffers_export: {
        parameters: {
            query?: {
                /** @description JSON, as the schema OffersFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, status, stage, priceOffered, deliveringTime, shipmentNumber; then ASC or DESC. */
                sort?: string;
                /** @description CSV by default. */
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "text/csv": Blob;
                    /** @example (the file’s bytes) */
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminOffers_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "shipmentId": "6790c1f4a2b3c4d5e6f70812",
                     *       "shipment": {
                     *         "number": "SH-000123",
                     *         "status": "completed",
                     *         "stage": "receiving_offers",
                     *         "pickUpPlace": "sohar",
                     *         "pickUpDate": "2027-03-01",
                     *         "dropOffPlace": "salalah",
                     *         "dropOffDate": "2027-03-02",
                     *         "truckType": "flatbed-40ft",
                     *         "distanceKm": 1020,
                     *         "isDistanceEstimated": false
                     *       },
                     *       "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *       "carrierId": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *         "companyName": "Example Tiles LLC",
                     *         "firstName": "Maryam",
                     *         "lastName": "Example"
                     *       },
                     *       "isCarrierVerified": false,
                     *       "status": "pending",
                     *       "stage": "closed",
                     *       "version": 1,
                     *       "allowedActions": [
                     *         "edit"
                     *       ],
                     *       "priceOffered": 185.75,
                     *       "breakdown": {
                     *         "price": 185.75,
                     *         "vat": 9.288,
                     *         "total": 195.038,
                     *         "commission": 14.86,
                     *         "commissionVat": 0.743,
                     *         "earnings": 179.435
                     *       },
                     *       "truckId": "6790c1f4a2b3c4d5e6f70812",
                     *       "truck": {
                     *         "plateNumber": "4821 AB",
                     *         "truckType": "flatbed-40ft"
                     *       },
                     *       "driverId": "6790c1f4a2b3c4d5e6f70812",
                     *       "driver": {
                     *         "name": "Example Tiles LLC"
                     *       },
                     *       "deliveringTime": "2027-03-02",
                     *       "isLaterThanAsked": false,
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "id": "6790c1f4a2b3c4d5e6f70812",
                     *       "shipmentNumber": "SH-000123",
                     *       "clientName": "Example Tiles LLC",
                     *       "carrierName": "Example Tiles LLC"
                     *     }
                     */
                    "application/json": components["schemas"]["OfferRow"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminContracts_list: {
        parameters: {
            query?: {
                /** @description JSON, as the schema ContractsFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, number, title, status, period, averageNumberOfShipments, priceOffered, priceOfferedRelated, averageShipmentDistance, contractDuration, agreedPrice, startDate; then ASC or DESC. */
                sort?: string;
                /** @description JSON: the first and the last row, from 0. At most 1,000 rows are answered. */
                range?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description Such as "contracts 0-24/319". */
                    "Content-Range"?: string;
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "number": "SH-000123",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "status": "completed",
                     *         "version": 1,
                     *         "myPart": "admin",
                     *         "allowedActions": [
                     *           "end"
                     *         ],
                     *         "numberOffers": 1,
                     *         "averageNumberOfShipments": 1,
                     *         "period": "week",
                     *         "priceOffered": 185.75,
                     *         "priceOfferedRelated": "month",
                     *         "averageShipmentDistance": 1020,
                     *         "contractDuration": 12,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "loadsPerMonth": 1,
                     *         "loadPrice": 185.75,
                     *         "monthlyEquivalent": 1,
                     *         "id": "6790c1f4a2b3c4d5e6f70812",
                     *         "clientName": "Example Tiles LLC"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["ContractRow"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminContracts_export: {
        parameters: {
            query?: {
                /** @description JSON, as the schema ContractsFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, number, title, status, period, averageNumberOfShipments, priceOffered, priceOfferedRelated, averageShipmentDistance, contractDuration, agreedPrice, startDate; then ASC or DESC. */
                sort?: string;
                /** @description CSV by default. */
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "text/csv": Blob;
                    /** @example (the file’s bytes) */
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminContracts_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "number": "SH-000123",
                     *       "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *       "client": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *         "companyName": "Example Tiles LLC",
                     *         "firstName": "Maryam",
                     *         "lastName": "Example"
                     *       },
                     *       "status": "completed",
                     *       "version": 1,
                     *       "myPart": "admin",
                     *       "allowedActions": [
                     *         "end"
                     *       ],
                     *       "numberOffers": 1,
                     *       "averageNumberOfShipments": 1,
                     *       "period": "week",
                     *       "priceOffered": 185.75,
                     *       "priceOfferedRelated": "month",
                     *       "averageShipmentDistance": 1020,
                     *       "contractDuration": 12,
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "loadsPerMonth": 1,
                     *       "loadPrice": 185.75,
                     *       "monthlyEquivalent": 1,
                     *       "id": "6790c1f4a2b3c4d5e6f70812",
                     *       "clientName": "Example Tiles LLC"
                     *     }
                     */
                    "application/json": components["schemas"]["ContractRow"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminEdits_editContract: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "averageNumberOfShipments": 1,
                 *       "period": "week"
                 *     }
                 */
                "application/json": components["schemas"]["EditContractInput"];
                "multipart/form-data": components["schemas"]["EditContractInput"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "number": "SH-000123",
                     *       "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *       "client": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *         "companyName": "Example Tiles LLC",
                     *         "firstName": "Maryam",
                     *         "lastName": "Example"
                     *       },
                     *       "status": "completed",
                     *       "version": 1,
                     *       "myPart": "admin",
                     *       "allowedActions": [
                     *         "end"
                     *       ],
                     *       "numberOffers": 1,
                     *       "averageNumberOfShipments": 1,
                     *       "period": "week",
                     *       "priceOffered": 185.75,
                     *       "priceOfferedRelated": "month",
                     *       "averageShipmentDistance": 1020,
                     *       "contractDuration": 12,
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "loadsPerMonth": 1,
                     *       "loadPrice": 185.75,
                     *       "monthlyEquivalent": 1,
                     *       "id": "6790c1f4a2b3c4d5e6f70812",
                     *       "clientName": "Example Tiles LLC"
                     *     }
                     */
                    "application/json": components["schemas"]["ContractRow"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminEdits_deleteContract: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "number": "SH-000123",
                     *       "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *       "client": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *         "companyName": "Example Tiles LLC",
                     *         "firstName": "Maryam",
                     *         "lastName": "Example"
                     *       },
                     *       "status": "completed",
                     *       "version": 1,
                     *       "myPart": "admin",
                     *       "allowedActions": [
                     *         "end"
                     *       ],
                     *       "numberOffers": 1,
                     *       "averageNumberOfShipments": 1,
                     *       "period": "week",
                     *       "priceOffered": 185.75,
                     *       "priceOfferedRelated": "month",
                     *       "averageShipmentDistance": 1020,
                     *       "contractDuration": 12,
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "loadsPerMonth": 1,
                     *       "loadPrice": 185.75,
                     *       "monthlyEquivalent": 1,
                     *       "id": "6790c1f4a2b3c4d5e6f70812",
                     *       "clientName": "Example Tiles LLC"
                     *     }
                     */
                    "application/json": components["schemas"]["ContractRow"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminContractOffers_list: {
        parameters: {
            query?: {
                /** @description JSON, as the schema ContractOffersFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, contractNumber, status, priceOffered, startDate; then ASC or DESC. */
                sort?: string;
                /** @description JSON: the first and the last row, from 0. At most 1,000 rows are answered. */
                range?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description Such as "contract-offers 0-24/319". */
                    "Content-Range"?: string;
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "carrierId": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "contractId": "6790c1f4a2b3c4d5e6f70812",
                     *         "contractNumber": "CT-000123",
                     *         "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *         "isCarrierVerified": false,
                     *         "status": "pending",
                     *         "stage": "accepted",
                     *         "version": 1,
                     *         "allowedActions": [
                     *           "edit"
                     *         ],
                     *         "priceOffered": 185.75,
                     *         "priceOfferedRelated": "month",
                     *         "startDate": "2027-03-01",
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "loadsPerMonth": 1,
                     *         "loadPrice": 185.75,
                     *         "monthlyEquivalent": 1,
                     *         "id": "6790c1f4a2b3c4d5e6f70812",
                     *         "clientName": "Example Tiles LLC",
                     *         "carrierName": "Example Tiles LLC"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["ContractOfferRow"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminContractOffers_export: {
        parameters: {
            query?: {
                /** @description JSON, as the schema ContractOffersFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, contractNumber, status, priceOffered, startDate; then ASC or DESC. */
                sort?: string;
                /** @description CSV by default. */
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "text/csv": Blob;
                    /** @example (the file’s bytes) */
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminContractOffers_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "carrierId": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *         "companyName": "Example Tiles LLC",
                     *         "firstName": "Maryam",
                     *         "lastName": "Example"
                     *       },
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "contractId": "6790c1f4a2b3c4d5e6f70812",
                     *       "contractNumber": "CT-000123",
                     *       "clientId": "6790c1f4a2b3c4d5e6f70812",
                     *       "isCarrierVerified": false,
                     *       "status": "pending",
                     *       "stage": "accepted",
                     *       "version": 1,
                     *       "allowedActions": [
                     *         "edit"
                     *       ],
                     *       "priceOffered": 185.75,
                     *       "priceOfferedRelated": "month",
                     *       "startDate": "2027-03-01",
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "loadsPerMonth": 1,
                     *       "loadPrice": 185.75,
                     *       "monthlyEquivalent": 1,
                     *       "id": "6790c1f4a2b3c4d5e6f70812",
                     *       "clientName": "Example Tiles LLC",
                     *       "carrierName": "Example Tiles LLC"
                     *     }
                     */
                    "application/json": components["schemas"]["ContractOfferRow"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminBills_list: {
        parameters: {
            query?: {
                /** @description JSON, as the schema BillsFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, number, startDate, endDate, dueDate, side, charges; then ASC or DESC. */
                sort?: string;
                /** @description JSON: the first and the last row, from 0. At most 1,000 rows are answered. */
                range?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description Such as "bills 0-24/319". */
                    "Content-Range"?: string;
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "number": "SH-000123",
                     *         "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *         "side": "client",
                     *         "startDate": "2027-03-01",
                     *         "endDate": "2027-03-01",
                     *         "dueDate": "2027-03-01",
                     *         "status": "active",
                     *         "paid": false,
                     *         "overdue": false,
                     *         "isClosed": false,
                     *         "charges": 185.75,
                     *         "credits": 1,
                     *         "total": 195.038,
                     *         "outstanding": 1,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "id": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountName": "Example Tiles LLC",
                     *         "daysOverdue": 1
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["BillRow"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminBills_export: {
        parameters: {
            query?: {
                /** @description JSON, as the schema BillsFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, number, startDate, endDate, dueDate, side, charges; then ASC or DESC. */
                sort?: string;
                /** @description CSV by default. */
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "text/csv": Blob;
                    /** @example (the file’s bytes) */
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminBills_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "number": "SH-000123",
                     *       "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *       "side": "client",
                     *       "startDate": "2027-03-01",
                     *       "endDate": "2027-03-01",
                     *       "dueDate": "2027-03-01",
                     *       "status": "active",
                     *       "paid": false,
                     *       "overdue": false,
                     *       "isClosed": false,
                     *       "charges": 185.75,
                     *       "credits": 1,
                     *       "total": 195.038,
                     *       "outstanding": 1,
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "id": "6790c1f4a2b3c4d5e6f70812",
                     *       "accountName": "Example Tiles LLC",
                     *       "daysOverdue": 1
                     *     }
                     */
                    "application/json": components["schemas"]["BillRow"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminReceipts_export: {
        parameters: {
            query?: {
                /** @description JSON, as the schema ReceiptsFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, amount, bankReference; then ASC or DESC. */
                sort?: string;
                /** @description CSV by default. */
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "text/csv": Blob;
                    /** @example (the file’s bytes) */
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminReceipts_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *       "amount": 185.75,
                     *       "bankReference": "FT27060XK41",
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "id": "6790c1f4a2b3c4d5e6f70812",
                     *       "accountName": "Example Tiles LLC",
                     *       "recordedByName": "Example Tiles LLC"
                     *     }
                     */
                    "application/json": components["schemas"]["ReceiptRow"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminTopUps_list: {
        parameters: {
            query?: {
                /** @description JSON, as the schema TopUpsFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, amount, transferDate, status, bankReference; then ASC or DESC. */
                sort?: string;
                /** @description JSON: the first and the last row, from 0. At most 1,000 rows are answered. */
                range?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description Such as "top-ups 0-24/319". */
                    "Content-Range"?: string;
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *         "client": {
                     *           "_id": "6790c1f4a2b3c4d5e6f70812",
                     *           "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *           "companyName": "Example Tiles LLC",
                     *           "firstName": "Maryam",
                     *           "lastName": "Example"
                     *         },
                     *         "status": "pending",
                     *         "amount": 185.75,
                     *         "bankReference": "FT27060XK41",
                     *         "transferDate": "2027-03-01",
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "id": "6790c1f4a2b3c4d5e6f70812",
                     *         "accountName": "Example Tiles LLC"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["TopUpRow"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminTopUps_export: {
        parameters: {
            query?: {
                /** @description JSON, as the schema TopUpsFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, amount, transferDate, status, bankReference; then ASC or DESC. */
                sort?: string;
                /** @description CSV by default. */
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "text/csv": Blob;
                    /** @example (the file’s bytes) */
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminTopUps_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "accountId": "6790c1f4a2b3c4d5e6f70812",
                     *       "client": {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "picture": "/6790c1f4a2b3c4d5e6f70812.pdf",
                     *         "companyName": "Example Tiles LLC",
                     *         "firstName": "Maryam",
                     *         "lastName": "Example"
                     *       },
                     *       "status": "pending",
                     *       "amount": 185.75,
                     *       "bankReference": "FT27060XK41",
                     *       "transferDate": "2027-03-01",
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "id": "6790c1f4a2b3c4d5e6f70812",
                     *       "accountName": "Example Tiles LLC"
                     *     }
                     */
                    "application/json": components["schemas"]["TopUpRow"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminPayouts_list: {
        parameters: {
            query?: {
                /** @description JSON, as the schema PayoutsFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, amount, number, status, beneficiary; then ASC or DESC. */
                sort?: string;
                /** @description JSON: the first and the last row, from 0. At most 1,000 rows are answered. */
                range?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description Such as "payouts 0-24/319". */
                    "Content-Range"?: string;
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "number": "SH-000123",
                     *         "runId": "6790c1f4a2b3c4d5e6f70812",
                     *         "carrierId": "6790c1f4a2b3c4d5e6f70812",
                     *         "status": "failed",
                     *         "amount": 185.75,
                     *         "beneficiary": "Example Tiles LLC",
                     *         "iban": "OM810180000001299123456",
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "id": "6790c1f4a2b3c4d5e6f70812"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["PayoutRow"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminPayouts_export: {
        parameters: {
            query?: {
                /** @description JSON, as the schema PayoutsFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, amount, number, status, beneficiary; then ASC or DESC. */
                sort?: string;
                /** @description CSV by default. */
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "text/csv": Blob;
                    /** @example (the file’s bytes) */
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminPayouts_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "number": "SH-000123",
                     *       "runId": "6790c1f4a2b3c4d5e6f70812",
                     *       "carrierId": "6790c1f4a2b3c4d5e6f70812",
                     *       "status": "failed",
                     *       "amount": 185.75,
                     *       "beneficiary": "Example Tiles LLC",
                     *       "iban": "OM810180000001299123456",
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "id": "6790c1f4a2b3c4d5e6f70812"
                     *     }
                     */
                    "application/json": components["schemas"]["PayoutRow"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminInvoices_list: {
        parameters: {
            query?: {
                /** @description JSON, as the schema InvoicesFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, number, type, issueDate, supplyDate, reference, taxableAmount, vat; then ASC or DESC. */
                sort?: string;
                /** @description JSON: the first and the last row, from 0. At most 1,000 rows are answered. */
                range?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description Such as "invoices 0-24/319". */
                    "Content-Range"?: string;
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "isTaxInvoice": false,
                     *         "issuer": {
                     *           "name": "Example Tiles LLC"
                     *         },
                     *         "recipient": {
                     *           "name": "Example Tiles LLC"
                     *         },
                     *         "issueDate": "2027-03-01",
                     *         "supplyDate": "2027-03-01",
                     *         "reference": "PO-4711",
                     *         "taxableAmount": 185.75,
                     *         "vatPercent": 5,
                     *         "vat": 9.288,
                     *         "total": 195.038,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "number": "SH-000123",
                     *         "type": "freight",
                     *         "isCreditNote": false,
                     *         "id": "6790c1f4a2b3c4d5e6f70812",
                     *         "carrierId": "6790c1f4a2b3c4d5e6f70812"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["InvoiceRow"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminInvoices_export: {
        parameters: {
            query?: {
                /** @description JSON, as the schema InvoicesFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, number, type, issueDate, supplyDate, reference, taxableAmount, vat; then ASC or DESC. */
                sort?: string;
                /** @description CSV by default. */
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "text/csv": Blob;
                    /** @example (the file’s bytes) */
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminInvoices_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "isTaxInvoice": false,
                     *       "issuer": {
                     *         "name": "Example Tiles LLC"
                     *       },
                     *       "recipient": {
                     *         "name": "Example Tiles LLC"
                     *       },
                     *       "issueDate": "2027-03-01",
                     *       "supplyDate": "2027-03-01",
                     *       "reference": "PO-4711",
                     *       "taxableAmount": 185.75,
                     *       "vatPercent": 5,
                     *       "vat": 9.288,
                     *       "total": 195.038,
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "number": "SH-000123",
                     *       "type": "freight",
                     *       "isCreditNote": false,
                     *       "id": "6790c1f4a2b3c4d5e6f70812",
                     *       "carrierId": "6790c1f4a2b3c4d5e6f70812"
                     *     }
                     */
                    "application/json": components["schemas"]["InvoiceRow"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminNotifications_list: {
        parameters: {
            query?: {
                /** @description JSON, as the schema NotificationsFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, isRead, reference, userType, notificationType; then ASC or DESC. */
                sort?: string;
                /** @description JSON: the first and the last row, from 0. At most 1,000 rows are answered. */
                range?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description Such as "notifications 0-24/319". */
                    "Content-Range"?: string;
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "to": "salalah",
                     *         "content": "The truck will come at 8",
                     *         "userType": "client",
                     *         "notificationType": "other",
                     *         "objectId": "6790c1f4a2b3c4d5e6f70812",
                     *         "isRead": false,
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "id": "6790c1f4a2b3c4d5e6f70812",
                     *         "recipientName": "Example Tiles LLC"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["NotificationRow"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminNotifications_export: {
        parameters: {
            query?: {
                /** @description JSON, as the schema NotificationsFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, isRead, reference, userType, notificationType; then ASC or DESC. */
                sort?: string;
                /** @description CSV by default. */
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "text/csv": Blob;
                    /** @example (the file’s bytes) */
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminNotifications_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "to": "salalah",
                     *       "content": "The truck will come at 8",
                     *       "userType": "client",
                     *       "notificationType": "other",
                     *       "objectId": "6790c1f4a2b3c4d5e6f70812",
                     *       "isRead": false,
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "id": "6790c1f4a2b3c4d5e6f70812",
                     *       "recipientName": "Example Tiles LLC"
                     *     }
                     */
                    "application/json": components["schemas"]["NotificationRow"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminContactMessages_list: {
        parameters: {
            query?: {
                /** @description JSON, as the schema ContactMessagesFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, name, email, companyName, status; then ASC or DESC. */
                sort?: string;
                /** @description JSON: the first and the last row, from 0. At most 1,000 rows are answered. */
                range?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description Such as "contact-messages 0-24/319". */
                    "Content-Range"?: string;
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "lang": "en",
                     *         "status": "new",
                     *         "_id": "6790c1f4a2b3c4d5e6f70812",
                     *         "name": "Example Tiles LLC",
                     *         "email": "logistics@example.com",
                     *         "message": "The truck will come at 8",
                     *         "created_at": "2027-02-25T06:30:00.000Z",
                     *         "id": "6790c1f4a2b3c4d5e6f70812"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["ContactMessageRow"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminContactMessages_export: {
        parameters: {
            query?: {
                /** @description JSON, as the schema ContactMessagesFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, name, email, companyName, status; then ASC or DESC. */
                sort?: string;
                /** @description CSV by default. */
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "text/csv": Blob;
                    /** @example (the file’s bytes) */
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminContactMessages_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "lang": "en",
                     *       "status": "new",
                     *       "_id": "6790c1f4a2b3c4d5e6f70812",
                     *       "name": "Example Tiles LLC",
                     *       "email": "logistics@example.com",
                     *       "message": "The truck will come at 8",
                     *       "created_at": "2027-02-25T06:30:00.000Z",
                     *       "id": "6790c1f4a2b3c4d5e6f70812"
                     *     }
                     */
                    "application/json": components["schemas"]["ContactMessageRow"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminAudit_list: {
        parameters: {
            query?: {
                /** @description JSON, as the schema AuditFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, event, subjectType, actorRole; then ASC or DESC. */
                sort?: string;
                /** @description JSON: the first and the last row, from 0. At most 1,000 rows are answered. */
                range?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description Such as "audit 0-24/319". */
                    "Content-Range"?: string;
                    /** @description All matches, counted up to 10,000. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "id": "6790c1f4a2b3c4d5e6f70812",
                     *         "event": "contract_ended",
                     *         "subjectType": "driver",
                     *         "subjectId": "6790c1f4a2b3c4d5e6f70812",
                     *         "created_at": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["AuditRow"][];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminAudit_export: {
        parameters: {
            query?: {
                /** @description JSON, as the schema AuditFilter. */
                filter?: string;
                /** @description JSON: one of id, _id, created_at, event, subjectType, actorRole; then ASC or DESC. */
                sort?: string;
                /** @description CSV by default. */
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file’s bytes) */
                    "text/csv": Blob;
                    /** @example (the file’s bytes) */
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    AdminAudit_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 6790c1f4a2b3c4d5e6f70812 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "6790c1f4a2b3c4d5e6f70812",
                     *       "event": "contract_ended",
                     *       "subjectType": "driver",
                     *       "subjectId": "6790c1f4a2b3c4d5e6f70812",
                     *       "created_at": "2027-02-25T06:30:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["AuditRow"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Attention_read: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "carriersToVerify": 1,
                     *       "topUpsToConfirm": 1,
                     *       "loadsWithNoOffers": 1,
                     *       "lateTrips": 1,
                     *       "disputes": 1,
                     *       "overdueBills": 1,
                     *       "payoutsToConfirm": 1,
                     *       "newMessages": 1
                     *     }
                     */
                    "application/json": components["schemas"]["AttentionView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Dashboard_read: {
        parameters: {
            query?: {
                /** @description Ending today. 30 by default. */
                days?: number | string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "step": "day",
                     *       "points": [
                     *         {
                     *           "date": "2027-03-01",
                     *           "loads": 1,
                     *           "value": 185.75,
                     *           "commission": 14.86
                     *         }
                     *       ],
                     *       "totals": {
                     *         "loads": 1,
                     *         "value": 185.75,
                     *         "commission": 14.86
                     *       },
                     *       "lanes": [
                     *         {
                     *           "from": "sohar",
                     *           "to": "salalah",
                     *           "loads": 1
                     *         }
                     *       ],
                     *       "countedAt": "2027-02-25T06:30:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["ChartsView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Operations_read: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "isFlowing": false,
                     *       "isRedisReachable": false,
                     *       "queues": [
                     *         {
                     *           "name": "mail",
                     *           "waiting": 1,
                     *           "active": 1,
                     *           "delayed": 1,
                     *           "failed": 1,
                     *           "isPaused": false
                     *         }
                     *       ],
                     *       "failedJobs": 1,
                     *       "outboxRows": 1,
                     *       "oldestOutboxRowSeconds": 1
                     *     }
                     */
                    "application/json": components["schemas"]["FlowView"];
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
    Operations_issuePass: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the command safe to send again for 24 hours: the same request gets the same answer, and a different one 409. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "message": "pass_issued",
                     *       "data": {
                     *         "url": "https://example.com/luban",
                     *         "expiresAt": "2027-02-25T06:30:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "success";
                        /** @enum {string} */
                        message: "pass_issued";
                        data: components["schemas"]["PassView"];
                    };
                };
            };
            /** @description `service_unavailable`, `unknown_error` */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "error",
                     *       "error": "service_unavailable",
                     *       "message": "service_unavailable"
                     *     }
                     */
                    "application/json": components["schemas"]["ErrorView"];
                };
            };
        };
    };
}
