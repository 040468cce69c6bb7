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
__kernel __attribute__((vec_type_hint(float4))) void portable_fbec877f23031f9af765fc2a(
    int n1,
    int n4,
    int n6,
    int n10,
    int n11,
    int n13,
    int n18,
    int n19,
    int n21,
    __global const float* restrict a1,
    int n26,
    __global float* restrict a0,
    int n30
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v12 = i9 + n11;
        int v14 = (int)((uint)v12 % (uint)n13);
        int v15 = v5 - v14;
        int v16 = v15 == 0;
        for (int i17 = 0; i17 < n18; i17 += 1) {
            int v20 = i17 + n19;
            int v22 = (int)((uint)v20 % (uint)n21);
            int v23 = v7 - v22;
            int v24 = v23 == 0;
            int v25 = v16 & v24;
            int v27 = i9 * n26 + i17;
            float v28 = a1[v27];
            float v29 = v25 ? v28 : 0.0f;
            acc8 = acc8 + v29;
        }
    }
    int v31 = v5 * n30 + v7;
    a0[v31] = acc8;
}
