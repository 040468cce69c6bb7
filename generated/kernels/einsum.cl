// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (a: float32, rank 4, b: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_a4e729dc16ffac3ab09c0d96(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    __global const float* restrict a1,
    int n15,
    int n16,
    __global const float* restrict a2,
    int n19,
    int n20,
    __global float* restrict a0,
    int n23,
    int n24
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = 0.0f;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v17 = v5 * n15 + v9 * n16 + i13;
        float v18 = a1[v17];
        int v21 = v5 * n19 + i13 * n20 + v11;
        float v22 = a2[v21];
        acc12 = v18 * v22 + acc12;
    }
    int v25 = v5 * n23 + v9 * n24 + v11;
    a0[v25] = acc12;
}

// Check 1, backward (a: float32, rank 4, b: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_32a2f91f740171fe013c01f4(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    __global const float* restrict a1,
    int n15,
    int n16,
    __global const float* restrict a2,
    int n19,
    int n20,
    __global float* restrict a0,
    int n23,
    int n24
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = 0.0f;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v17 = v5 * n15 + v9 * n16 + i13;
        float v18 = a1[v17];
        int v21 = v5 * n19 + v11 * n20 + i13;
        float v22 = a2[v21];
        acc12 = v18 * v22 + acc12;
    }
    int v25 = v5 * n23 + v9 * n24 + v11;
    a0[v25] = acc12;
}

// Check 1, backward (a: float32, rank 4, b: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_8b0cec9492657c94ac4d3723(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    __global const float* restrict a1,
    int n15,
    int n16,
    __global const float* restrict a2,
    int n19,
    int n20,
    __global float* restrict a0,
    int n23,
    int n24
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = 0.0f;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v17 = v5 * n15 + i13 * n16 + v11;
        float v18 = a1[v17];
        int v21 = v5 * n19 + i13 * n20 + v9;
        float v22 = a2[v21];
        acc12 = v18 * v22 + acc12;
    }
    int v25 = v5 * n23 + v9 * n24 + v11;
    a0[v25] = acc12;
}
