// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_699422511f0f114ad9780f6d(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n8,
    int n10,
    int n12,
    int n13,
    int n15,
    __global float* restrict a0,
    int n19
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 + n8;
    int v11 = (int)((uint)v9 % (uint)n10);
    int v14 = v7 + n13;
    int v16 = (int)((uint)v14 % (uint)n15);
    int v17 = v11 * n12 + v16;
    float v18 = a1[v17];
    int v20 = v5 * n19 + v7;
    a0[v20] = v18;
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_93127b12b6ec196cf240ff36(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n9,
    int n11,
    int n12,
    int n14,
    __global float* restrict a0,
    int n18
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v8 = v5 + 1;
    int v10 = (int)((uint)v8 % (uint)n9);
    int v13 = v7 + n12;
    int v15 = (int)((uint)v13 % (uint)n14);
    int v16 = v10 * n11 + v15;
    float v17 = a1[v16];
    int v19 = v5 * n18 + v7;
    a0[v19] = v17;
}
