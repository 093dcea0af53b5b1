import {
  Sidebar,
  SidebarDivider,
  SidebarItem,
  SidebarSpace,
  SidebarSpacer,
} from '@backstage/core-components';
import { createFrontendModule } from '@backstage/frontend-plugin-api';
import { NavContentBlueprint } from '@backstage/plugin-app-react';
import { NotificationsSidebarItem } from '@backstage/plugin-notifications';

const sidebar = NavContentBlueprint.make({
  params: {
    component: ({ navItems }) => {
      const items = navItems.withComponent(({ icon, href, title }) => (
        <SidebarItem icon={() => icon} to={href} text={title} />
      ));
      // The notifications plugin's own item also shows the unread count.
      items.take('page:notifications');

      return (
        <Sidebar>
          <SidebarSpacer />

          {items.take('page:catalog')}
          {items.take('page:tofu-workspace')}
          {items.take('page:scaffolder')}
          <SidebarSpace />
          <SidebarDivider />
          <NotificationsSidebarItem />
          {items.take('page:user-settings')}
        </Sidebar>
      );
    },
  },
});

export const sidebarModule = createFrontendModule({
  pluginId: 'app',
  extensions: [sidebar],
});
